import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/made-up-language.js",
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions,
    // Only the offline tests want a service worker between the page and the server.
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    // Drawing animations without a GPU takes a tenth of the time.
    contextOptions: { reducedMotion: process.env.HUNCH_ALL ? "no-preference" : "reduce" },
  },
});
