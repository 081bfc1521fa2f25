// Takes the pictures in docs/pictures. With a folder as its argument, it takes every state there instead,
// at each size and in both themes, for a design review.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/static-server.js";
import { fixFreshSeeds } from "./chance.js";
import { pauseClock } from "./clock.js";
import { WALKS } from "./manual.js";
import { Player, SIZES } from "./player.js";
import { CHAPTERS } from "./tour/index.js";

/** The local site answers for this address, so that a link in a picture names no port. */
const SHOWN_URL = "https://school.example/hunch/";

const reviewFolder = process.argv[2];
const site = await serve("dist");
const browser = await chromium.launch(launchOptions);

async function newPage(device) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  await pauseClock(page.context());
  return page;
}

async function photograph(page, options) {
  // Time stands still, so new controls would stay faded.
  await page.locator("[data-unready]").evaluateAll((all) => all.forEach((each) => delete each.dataset.unready));
  await page.screenshot(options);
}

async function review(size, walk) {
  const page = await newPage(SIZES[size]);
  await walk(new Player(page, site.url), async (state) => {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const fullPage = !(await page.getByRole("dialog").count());
      await photograph(page, { path: `${reviewFolder}/${size}-${colorScheme}-${state}.png`, fullPage });
    }
  });
  await page.close();
}

async function illustrate({ device, walk }) {
  const page = await newPage({ locale: "en-GB", ...device, serviceWorkers: "block" });
  await fixFreshSeeds(page);
  await page.context().route(`${SHOWN_URL}**`, async (route) => {
    const url = route.request().url().replace(SHOWN_URL, site.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await walk(new Player(page, SHOWN_URL), async (name, options) => {
    await page.mouse.move(0, 0);
    await photograph(page, { path: `docs/pictures/${name}.png`, ...options });
  });
  await page.context().unrouteAll({ behavior: "wait" });
  await page.close();
}

if (reviewFolder) {
  for (const { walk } of CHAPTERS) await Promise.all(Object.keys(SIZES).map((size) => review(size, walk)));
} else {
  for (const each of WALKS) await illustrate(each);
}
await browser.close();
site.close();
