// Each state of the tour is reached once, and then shown on every display.
import { axeChecker } from "./axe.js";
import { fixFreshSeeds } from "./chance.js";
import { ALL_DISPLAYS, CHROMEBOOK, displaySwitcher, MAIN_DISPLAYS, NARROW } from "./displays.js";
import { layoutFaults, LONG_NAME, NO_FAULTS } from "./layout-faults.js";
import { SITE, TAG, untranslated } from "./made-up-language.js";
import { ALL, expect, test } from "./test.js";
import { CHAPTERS } from "./tour/index.js";

const DISPLAYS = ALL ? ALL_DISPLAYS : MAIN_DISPLAYS;
const TYPED_NAMES = /Billy|Mia|Leo|Sam|Dad|Robin|Monday|Red|Zoë "2"/g;

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.describe.configure({ timeout: 600_000 });
test.beforeEach(({ page }) => fixFreshSeeds(page));

async function expectWholeLayout(page, where, mustFit) {
  const { taller, ...faults } = await page.evaluate(layoutFaults);
  expect.soft(faults, where).toEqual(NO_FAULTS);
  if (mustFit) expect.soft(taller, `${where} scrolls`).toBe(0);
}

async function expectAccessible(page, violations, where, hasFocus) {
  const found = await violations();
  expect.soft(found, where).toEqual([]);
  await expect.soft(page.locator("[aria-live], [role=status], [role=alert]"), where).toHaveCount(1);
  for (const chart of await page.getByRole("figure").all())
    await expect.soft(chart.getByRole("paragraph").first(), where).toHaveText(/\p{L}.*\.$/u);
  if (hasFocus) await expect.soft(page.locator("body :focus"), where).toHaveCount(1);
}

/** Names and whatever is in a box were typed, and stay. */
async function expectAllTranslated(page, where) {
  const typed = await page.locator("[type=text]").evaluateAll((boxes) => boxes.map((box) => box.defaultValue));
  const isLeft = (text) => !typed.includes(text) && /[a-z\d]/i.test(text.replace(TYPED_NAMES, ""));
  await expect.soft.poll(async () => (await page.evaluate(untranslated)).filter(isLeft), where).toEqual([]);
}

for (const { title, walk } of CHAPTERS) {
  test(`${title}: every state is whole, accessible and translated, on every display`, async ({
    player,
    page,
    site,
  }) => {
    site.folder = SITE;
    const [show, violations] = [await displaySwitcher(page), await axeChecker(page)];
    await walk(player, async (state, { fits } = {}) => {
      for (const display of DISPLAYS) {
        const where = `${state}, on ${display.name}`;
        await show(display);
        await expectWholeLayout(page, where, fits && display.mustFit);
        if (display.axe) await expectAccessible(page, violations, where, state !== "home");
      }
      await show({ ...DISPLAYS.at(-1), language: TAG });
      await expectAllTranslated(page, `${state}, after a switch of language`);
      await show(CHROMEBOOK);
    });
  });
}

test("a switch of display reaches the page: its size, theme, language and pointer", async ({ player, page }) => {
  const show = await displaySwitcher(page);
  await player.open("#/asterisks?mode=class");
  for (const display of [...ALL_DISPLAYS, CHROMEBOOK]) {
    const { width, height, scale, touch, fontSize, colorScheme, forcedColors, language } = display;
    await show(display);
    const media = `(width: ${width}px) and (height: ${height}px) and (resolution: ${scale}x) and
      (hover: ${touch ? "none" : "hover"}) and (prefers-color-scheme: ${colorScheme}) and (forced-colors: ${forcedColors})`;
    const seen = () => page.evaluate((media) => matchMedia(media).matches, media);
    await expect.poll(seen, display.name).toBe(true);
    await expect(page.locator("html"), display.name).toHaveAttribute("lang", language);
    await expect(page.getByText("R", { exact: true }), display.name).toBeVisible({ visible: !touch });
    const usualFontSize = () =>
      page.evaluate(() => {
        const probe = document.body.appendChild(document.createElement("p"));
        probe.style.fontSize = "medium";
        return [getComputedStyle(probe).fontSize, probe.remove()][0];
      });
    await expect.poll(usualFontSize, display.name).toBe(`${fontSize}px`);
  }
  await player.open("#/asterisks");
  for (const display of [NARROW, CHROMEBOOK]) {
    await show(display);
    await expect(player.role("group", "Keypad")).toBeVisible({ visible: display.touch });
  }
});

test.describe("at 320 px, with 40-character names", () => {
  test.use({ viewport: { width: NARROW.width, height: NARROW.height }, hasTouch: true });

  for (const { title, walk } of CHAPTERS.filter(({ hasNames }) => hasNames)) {
    test(`${title}: every state is whole`, ({ player, page }) =>
      walk(player, (state) => expectWholeLayout(page, state), LONG_NAME));
  }
});
