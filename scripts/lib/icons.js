// Draws the installed app's icons, and the picture that a chat shows with a link, from their SVGs in assets/.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const browser = await chromium.launch(launchOptions);

/** @param {string} svg @param {string} path @param {number} width @param {number} height */
async function draw(svg, path, width, height) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  await page.screenshot({ path });
}

// Square, because each system rounds an icon in its own way.
const square = readFileSync("assets/icon.svg", "utf8").replace(/ rx="\d+"/, "");
for (const size of [192, 512]) await draw(square, `assets/icon-${size}.png`, size, size);
await draw(readFileSync("assets/preview.svg", "utf8"), "assets/preview.png", 1200, 630);
await browser.close();
