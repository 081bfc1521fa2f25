// Takes the README's pictures. With a folder as its argument, it takes every state there instead,
// at each size and in both themes, for a design review.
import { chromium } from "@playwright/test";
import { Player, SIZES } from "./player.js";
import { tour } from "./tour.js";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/static-server.js";

const reviewFolder = process.argv[2];
/** @type {Record<string, string>} */
const IN_README = {
  "chromebook-light-asterisks-reveal": "asterisks",
  "chromebook-light-lesson-two-ways": "lesson",
  "chromebook-light-lab-town": "lab",
  "phone-light-home": "phone-home",
  "phone-dark-guess-hunting": "phone-guess",
  "phone-light-family-question-0": "phone-family",
};

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
for (const [size, device] of Object.entries(SIZES)) {
  const themes = /** @type {const} */ (["light", "dark"]).filter(
    (theme) => reviewFolder || Object.keys(IN_README).some((name) => name.startsWith(`${size}-${theme}`)),
  );
  const walks = themes.map(async (colorScheme) => {
    const page = await browser.newPage({ ...device, colorScheme, reducedMotion: "reduce" });
    await tour(new Player(page, site.url), async (/** @type {string} */ state) => {
      const name = `${size}-${colorScheme}-${state}`;
      if (reviewFolder)
        await page.screenshot({
          path: `${reviewFolder}/${name}.png`,
          fullPage: !(await page.locator("dialog").count()),
        });
      else if (IN_README[name]) await page.screenshot({ path: `docs/pictures/${IN_README[name]}.png` });
    });
    await page.close();
  });
  await Promise.all(walks);
}
if (!reviewFolder) {
  const page = await browser.newPage({ ...SIZES.phone, locale: "ar", reducedMotion: "reduce" });
  await new Player(page, site.url).open("#/lotto");
  await page.screenshot({ path: "docs/pictures/phone-arabic.png" });
}
await browser.close();
site.close();
