// Takes the README's pictures. With a folder as its argument, it takes every state there instead,
// at each size and in both themes, for a design review.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/static-server.js";
import { pauseClock } from "./clock.js";
import { Player, SIZES } from "./player.js";
import { CHAPTERS } from "./tour/index.js";

const reviewFolder = process.argv[2];
const IN_README = {
  "chromebook-light-asterisks-reveal": "asterisks",
  "chromebook-light-lesson-two-ways": "lesson",
  "chromebook-light-lab-answer": "lab",
  "phone-light-home": "phone-home",
  "phone-dark-guess-hunting": "phone-guess",
  "phone-light-family-question-0": "phone-family",
};

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);

async function photograph(size, walk) {
  const page = await browser.newPage({ ...SIZES[size], reducedMotion: "reduce" });
  await pauseClock(page.context());
  await walk(new Player(page, site.url), async (state) => {
    for (const colorScheme of ["light", "dark"]) {
      const name = `${size}-${colorScheme}-${state}`;
      if (!reviewFolder && !IN_README[name]) continue;
      await page.emulateMedia({ colorScheme });
      // Time stands still, so new controls would stay faded.
      await page.locator("[data-unready]").evaluateAll((all) => all.forEach((each) => delete each.dataset.unready));
      await page.screenshot({
        path: reviewFolder ? `${reviewFolder}/${name}.png` : `docs/pictures/${IN_README[name]}.png`,
        fullPage: Boolean(reviewFolder) && !(await page.getByRole("dialog").count()),
      });
    }
  });
  await page.close();
}

for (const { walk } of CHAPTERS) await Promise.all(Object.keys(SIZES).map((size) => photograph(size, walk)));
if (!reviewFolder) {
  const page = await browser.newPage({ ...SIZES.phone, locale: "ar", reducedMotion: "reduce" });
  await new Player(page, site.url).open("#/lotto");
  await page.screenshot({ path: "docs/pictures/phone-arabic.png" });
}
await browser.close();
site.close();
