import { madeUp, siteInMadeUpLanguage, TAG } from "./made-up-language.js";
import { Player, SIZES } from "./player.js";
import { expect, test } from "./test.js";
import { tour } from "./tour.js";

const TYPED_NAMES = /Billy|Mia|Leo|Sam|Dad|Robin|Monday/g;

test.use({ ...SIZES.phone, locale: TAG, contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ site }, testInfo) => void (site.folder = siteInMadeUpLanguage(testInfo.outputPath())));

/** Runs in the page. Seeds, links and key caps are the same in every language, and so is the tour's seed in a sentence. */
function untranslated() {
  const texts = [...document.querySelectorAll("title, body :not(noscript)")]
    .filter((element) => !element.closest("[translate=no]"))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...["aria-label", "aria-description", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)),
      element.matches("[type=text]:not([name=seed])") ? element.defaultValue : "",
    ]);
  return texts.filter((text) => /[a-z\d]/i.test(text?.replace("“otter”", "") ?? ""));
}

test("in a made-up language, no text on the tour is left in English", async ({ player, page }) => {
  test.setTimeout(180_000);
  const look = async (state) => expect.soft(await page.evaluate(untranslated), state).toEqual([]);
  await tour(new Player(page, player.url, madeUp), look);
  await expect(page.locator("html")).toHaveAttribute("lang", TAG);
});

test("a switch of language reaches every text on the tour, where it stands", async ({ player, page }) => {
  test.setTimeout(180_000);
  // As another tab would do it.
  const switchTo = async (tag) => {
    await page.evaluate((tag) => {
      localStorage.setItem("hunch:setting:language", JSON.stringify(tag));
      dispatchEvent(new Event("storage"));
    }, tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
  };
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en"] }));
  await tour(player, async (state) => {
    await switchTo(TAG);
    // Names and whatever is in a box were typed, and stay.
    const typed = await page.locator("[type=text]").evaluateAll((boxes) => boxes.map((box) => box.defaultValue));
    const isLeft = (text) => !typed.includes(text) && /[a-z\d]/i.test(text.replace(TYPED_NAMES, ""));
    await expect.soft.poll(async () => (await page.evaluate(untranslated)).filter(isLeft), state).toEqual([]);
    await switchTo("en");
  });
});

test.describe("start-up", () => {
  test.use({ expectedErrors: /./ });

  test("says in that language why it failed", async ({ page, site }) => {
    site.alter = (path, body) => (path.endsWith(".wasm") ? null : body);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(madeUp("Hunch could not be downloaded."));
    expect(await page.evaluate(untranslated)).toEqual([]);
  });
});
