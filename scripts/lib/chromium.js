// scripts/setup finds the browser and names it in HUNCH_CHROMIUM. Without it, Playwright uses its own.
export const launchOptions = { executablePath: process.env.HUNCH_CHROMIUM || undefined };
