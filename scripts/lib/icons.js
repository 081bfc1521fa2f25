// Draws the installed app's icons from assets/icon.svg.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const browser = await chromium.launch(launchOptions);
// Square, because each system rounds an icon in its own way.
const square = readFileSync("assets/icon.svg", "utf8").replace(/ rx="\d+"/, "");
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${square}`);
  await page.screenshot({ path: `assets/icon-${size}.png` });
}
await browser.close();
