import { SIZES } from "./player.js";
import { expect, test } from "./test.js";
import { tour } from "./tour.js";

const touch = { hasTouch: true };
const SCREENS = {
  "a phone": { device: SIZES.phone, mustFit: true },
  "a Chromebook": { device: SIZES.chromebook, mustFit: true },
  "a projector": { device: SIZES.projector, mustFit: true },
  "320 px, with 40-character names": {
    device: { viewport: { width: 320, height: 568 }, ...touch },
    name: "W".repeat(40),
  },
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
      (each) => each.checkVisibility() && !each.closest(".visually-hidden, .tool span"),
    );
  const name = (each) => each.textContent || each.outerHTML.slice(0, 80);
  const spills = (each) => {
    const { left, right } = each.getBoundingClientRect();
    const within = (each.parentElement.closest(".card, dialog, button") ?? root).getBoundingClientRect();
    return !each.closest(".table, bdi") && (left < within.left - 1 || right > within.right + 1);
  };
  const isSmall = (each) => Math.min(each.offsetWidth, each.offsetHeight) < 44;
  const splitsAWord = (each) => {
    if (/[\s-]|WW/.test(each.textContent) || each.children.length > 0) return false;
    const range = document.createRange();
    range.selectNodeContents(each);
    return range.getClientRects().length > 1;
  };
  return {
    split: shown("span").filter(splitsAWord).map(name),
    wider: root.scrollWidth - root.clientWidth,
    taller: root.scrollHeight - root.clientHeight,
    spilled: shown("span, button, input").filter(spills).map(name),
    small: shown("button, a, summary, .check, [type=text]").filter(isSmall).map(name),
  };
}

for (const [screen, { device, mustFit, name, forcedColors }] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({ ...device, contextOptions: { reducedMotion: "reduce", forcedColors } });

    test("every screen is whole, with 44 px targets", async ({ player, page }) => {
      test.setTimeout(180_000);
      const look = async (state, { fits } = {}) => {
        const { taller, ...faults } = await page.evaluate(measure);
        expect.soft(faults, state).toEqual({ split: [], wider: 0, spilled: [], small: [] });
        if (mustFit && fits) expect.soft(taller, `${state} scrolls`).toBe(0);
      };
      await tour(player, look, { name });
    });
  });
}
