import { SIZES } from "./player.js";
import { expect, test } from "./test.js";
import { tour } from "./tour.js";
import { TRANSLATED } from "./translated.js";

const touch = { hasTouch: true };
const narrow = { viewport: { width: 320, height: 568 }, ...touch };
const SCREENS = {
  "a phone": { device: SIZES.phone, mustFit: true },
  "a Chromebook": { device: SIZES.chromebook, mustFit: true },
  "a projector": { device: SIZES.projector, mustFit: true },
  "320 px, with 40-character names": { device: narrow, name: "W".repeat(40) },
  ...Object.fromEntries(TRANSLATED.map(({ tag }) => [`320 px, in ${tag}`, { device: narrow, language: tag }])),
  "a phone, in Arabic": { device: SIZES.phone, language: "ar", mustFit: true },
  "a Chromebook, in Arabic": { device: SIZES.chromebook, language: "ar", mustFit: true },
  "a phone with its font at 200%": { device: SIZES.phone, fontSize: 32 },
  "a phone held sideways": { device: { viewport: { width: 640, height: 360 }, ...touch } },
  "a Chromebook at 200% zoom, in forced colours": {
    device: { viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 },
    forcedColors: "active",
  },
};

/** Runs in the page. */
function measure() {
  const root = document.documentElement;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && !each.closest(".visually-hidden, .tool span, #corner span"),
    );
  const name = (each) => each.textContent || each.outerHTML.slice(0, 80);
  const spills = (each) => {
    const { left, right } = each.getBoundingClientRect();
    const within = (each.parentElement.closest(".card, dialog, button") ?? root).getBoundingClientRect();
    return !each.closest(".table, bdi") && (left < within.left - 1 || right > within.right + 1);
  };
  const isSmall = (each) => Math.min(each.offsetWidth, each.offsetHeight) < 44;
  const splitsAWord = (each) => {
    if (each.textContent.includes("WW")) return false;
    const range = document.createRange();
    const isSplit = (node, { 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    };
    const words = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Arabic}]+|\d[\d,.]*\d|−\$/gu;
    const texts = [...each.childNodes].filter((node) => node instanceof Text);
    return texts.some((node) => [...node.data.matchAll(words)].some((word) => isSplit(node, word)));
  };
  const isCut = (each) => each.scrollWidth > each.clientWidth && !each.textContent.includes("WW");
  return {
    split: shown("span, #home :is(a, h2)").filter(splitsAWord).map(name),
    cut: shown(".badge bdi").filter(isCut).map(name),
    wider: root.scrollWidth - root.clientWidth,
    taller: root.scrollHeight - root.clientHeight,
    spilled: shown("span, button, input, select").filter(spills).map(name),
    small: shown("button, a, summary, select, .check, [type=text]").filter(isSmall).map(name),
  };
}

for (const [screen, { device, mustFit, name, forcedColors, fontSize, language }] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({
      ...device,
      language,
      locale: language ?? "en-US",
      contextOptions: { reducedMotion: "reduce", forcedColors },
    });

    test("every screen is whole, with 44 px targets", async ({ player, page }) => {
      test.setTimeout(180_000);
      const cdp = await page.context().newCDPSession(page);
      if (fontSize) await cdp.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      const look = async (state, { fits } = {}) => {
        const { taller, ...faults } = await page.evaluate(measure);
        expect.soft(faults, state).toEqual({ split: [], cut: [], wider: 0, spilled: [], small: [] });
        if (mustFit && fits) expect.soft(taller, `${state} scrolls`).toBe(0);
      };
      await tour(player, look, { name });
    });
  });
}

test.describe("on a phone", () => {
  test.use({ ...SIZES.phone, contextOptions: { reducedMotion: "reduce" } });

  test("every count is wholly in view with the keypad, which stands clear of the answer switch", async ({
    player,
    page,
  }) => {
    for (const layout of ["rows", "frames", "scatter"]) {
      for (const [count, flash] of [[94], [128], [200], [200, "&flash=10000"]]) {
        await player.open(`#/asterisks?min=${count}&max=${count}&layout=${layout}${flash ?? ""}`);
        if (flash) await player.press("Ready");
        await expect(player.asterisks).toHaveCount(count);
        expect((await page.evaluate(measure)).taller, `${count} in ${layout}`).toBe(0);
      }
    }
    const [key, toggle] = [await player.button("0").boundingBox(), await page.locator(".switch").boundingBox()];
    expect(toggle.y - key.y - key.height).toBeGreaterThanOrEqual(16);
  });

  test("a lab result comes into view, with no table cut off and no figure broken", async ({ player, page }) => {
    for (const tickets of [5200, 1e9]) {
      await player.open(`#/lab?seed=otter&price=100&tickets=${tickets}`);
      await player.labEnded();
      for (const part of [
        page.locator(".finding h2"),
        page.locator(".finding [role=img]"),
        player.figure("Difference"),
      ])
        await expect(part).toBeInViewport({ ratio: 1 });
      await player.text("Show as a table").first().click();
      const faults = await page.evaluate(() =>
        [
          ...[...document.querySelectorAll(".table, td, dd")].filter((each) => each.scrollWidth > each.clientWidth + 1),
          ...[...document.querySelectorAll(":is(td, dd) span")].filter(
            (each) => new Set([...each.getClientRects()].map(({ top }) => top)).size > 1,
          ),
        ].map((each) => each.textContent),
      );
      expect(faults).toEqual([]);
    }
  });
});

test("the light theme refuses a forced dark mode, and the dark theme prints dark on light", async ({
  player,
  page,
}) => {
  await player.open("#/settings");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
  const ink = await page.locator("body").evaluate((body) => getComputedStyle(body).color);
  await page.getByLabel("Dark").check();
  await expect(page.locator("body")).not.toHaveCSS("color", ink);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("color", ink);
});
