import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  // Only the offline tests want a service worker between the page and the server.
  use: { launchOptions, serviceWorkers: "block", viewport: { width: 1366, height: 768 }, actionTimeout: 15_000 },
});
