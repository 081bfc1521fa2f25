import { makeMoves } from "../../scripts/lib/moves.js";
import { Player } from "./player.js";
import { expect, test } from "./test.js";
import { tour } from "./tour.js";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const ROUTES =
  `/ /stats /settings /lab /lab?tickets=5000 /lab?tickets=9&people=50&pick=2&from=5&bonus=1&prize2=9 /nowhere /guess?min=9&max=1 /lotto /lotto?seed=a&only=1
  /asterisks /asterisks?seed=a&min=1&max=2&target=1 /asterisks?seed=b&min=1&max=9&layout=scatter&flash=500&win=closest
  /asterisks?seed=c&min=1&max=9&layout=frames&mode=practice /asterisks?seed=d&mode=class&flash=500&answer=1
  /teachers /lesson /lesson?counts=2-5-27&flash=500&mode=present /lesson?counts=1-2&mode=quiz /lesson?counts=3&mode=sheet
  /?lang=ar /lotto?lang=de /lab?tickets=50&lang=fr /family?lang=uk /guess?lang=zh /lesson?counts=4&lang=es
  /family /family /guess /guess?seed=a&min=-3&max=9&tries=3 /guess?seed=b&max=6&mode=reverse`.split(/\s+/);
const KEYS =
  "Enter Enter Enter Tab Shift+Tab Escape Space Backspace ArrowRight ArrowDown End f a r n x - 1 2 3 5".split(" ");

test("2,000 random taps, keys, route changes and reloads leave a save that loads", async ({ player, page }) => {
  test.setTimeout(600_000);
  let state = 20_261_225;
  const random = () => (state = (state * 48_271) % 0x7fffffff) / 0x7fffffff;
  const pick = (items) => items[Math.floor(random() * items.length)];
  await page.addInitScript(() => (window.print = () => {}));
  page.on("filechooser", () => {});
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await player.open();

  for (let step = 0; step < 2_000; step++) {
    const roll = random();
    if (roll < 0.01) await player.reload();
    else if (roll < 0.06) await player.open(`#${pick(ROUTES)}`);
    else if (roll < 0.2) await page.keyboard.type(`${pick([1, 2, 5, 27, 45])}\n`);
    else if (roll < 0.5) await page.keyboard.press(pick(KEYS));
    else {
      const spot = await page.evaluate((share) => {
        const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document;
        const controls = [...scope.querySelectorAll("a, button, input, summary")].filter((each) =>
          each.checkVisibility(),
        );
        const control = controls[Math.floor(share * controls.length)];
        control?.scrollIntoView({ block: "center" });
        return control?.getBoundingClientRect().toJSON();
      }, random());
      if (!spot) continue;
      const middle = [spot.x + spot.width / 2, spot.y + spot.height / 2];
      await (roll < 0.7 ? page.touchscreen.tap(...middle) : page.mouse.click(...middle));
    }
  }
  await player.open("#/lotto");
  await player.reload();
  await expect(player.notices).toBeHidden();
  await expect(player.figure("Tickets")).toBeVisible();
  expect(Object.keys(await player.stored()).filter((key) => key.includes("damaged"))).toEqual([]);
});

/** Runs in the page. As a browser's translation does, it swaps every text node for a wrapped copy. */
function translateEverything() {
  const wrap = () => {
    const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      (text) => text.data.trim() && text.parentElement.closest("body") && !text.parentElement.closest("font"),
    )) {
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
      text.replaceWith(font);
    }
  };
  new MutationObserver(wrap).observe(document, { childList: true, subtree: true });
}

test("with its text nodes wrapped by translation, every screen still says the same", async ({ player, browser }) => {
  test.setTimeout(240_000);
  const transcript = async (player) => {
    const said = {};
    await tour(player, async (state) => (said[state] = await player.page.locator("body").textContent()));
    // These depend on the moment at which they are looked at.
    for (const state of ["lab-stopped", "lab-design", "asterisks-won", "asterisks-scatter"]) delete said[state];
    return said;
  };
  const plain = new Player(await browser.newPage({ hasTouch: true, reducedMotion: "reduce" }), player.url);
  await player.page.addInitScript(translateEverything);
  const [translated, untranslated] = await Promise.all([transcript(player), transcript(plain)]);
  expect(await player.page.locator("font").count()).toBeGreaterThan(20);
  expect(translated).toEqual(untranslated);
  await plain.page.close();
});

test("between 1,000 and 10,000 moves, the save and the DOM stay within their bounds", async ({ player, page }) => {
  test.setTimeout(300_000);
  await player.hunt("#/guess");
  const play = async (moves) => {
    const sizes = { save: 0, nodes: 0 };
    for (const game of ["asterisks", "guess", "lotto"]) {
      await player.open(`#/${game}`);
      const { nodes, save } = await page.evaluate(`(${makeMoves})(${Math.ceil(moves / 3)})`);
      sizes.nodes = Math.max(sizes.nodes, nodes);
      sizes.save = Math.max(sizes.save, save);
    }
    return sizes;
  };
  const [early, late] = [await play(1_000), await play(9_000)];
  expect(late.save).toBeLessThan(early.save + 100);
  expect(late.nodes).toBeLessThan(500);
  const lotto = JSON.parse(await player.stored("hunch:lotto:game"));
  expect(lotto.state.deal).toBeGreaterThan(3_300);
  expect(lotto.outcomes).toHaveLength(64);
});
