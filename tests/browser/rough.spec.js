import { makeMoves } from "../../scripts/lib/moves.js";
import { fixFreshSeeds } from "./chance.js";
import { ALL, expect, test } from "./test.js";
import { withCores } from "./workers.js";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const ROUTES =
  `/ /stats /settings /lab /lab?tickets=5000 /lab?tickets=9&people=50&pick=2&from=5&bonus=1&prize2=9 /nowhere /guess?min=9&max=1 /lotto /lotto?seed=a&only=1
  /asterisks /asterisks?seed=a&min=1&max=2&target=1 /asterisks?seed=b&min=1&max=9&layout=scatter&flash=500&win=closest
  /asterisks?seed=c&min=1&max=9&layout=frames&mode=practice /asterisks?seed=d&mode=class&flash=500&answer=1
  /teachers /saved /lesson /lesson?counts=2-5-27&flash=500&mode=present /lesson?counts=1-2&mode=quiz /lesson?counts=3&mode=sheet
  /?lang=ar /lotto?lang=de /lab?tickets=50&lang=fr /family?lang=uk /guess?lang=zh /lesson?counts=4&lang=es
  /family /family /guess /guess?seed=a&min=-3&max=9&tries=3 /guess?seed=b&max=6&mode=reverse`.split(/\s+/);
const KEYS =
  "Enter Enter Enter Tab Shift+Tab Escape Space Backspace ArrowRight ArrowDown End f a r n x - 1 2 3 5".split(" ");

const STEPS = ALL ? 2_000 : 300;

test("random taps, keys, waits, route changes and reloads leave a save that loads", async ({ player, page }) => {
  test.setTimeout(600_000);
  let state = 20_261_225;
  const random = () => (state = (state * 48_271) % 0x7fffffff) / 0x7fffffff;
  const pick = (items) => items[Math.floor(random() * items.length)];
  await page.addInitScript(() => (window.print = () => {}));
  page.on("filechooser", () => {});
  await withCores(page, 1);
  await fixFreshSeeds(page);
  await player.open();

  for (let step = 0; step < STEPS; step++) {
    const roll = random();
    if (roll < 0.01) await player.reload();
    else if (roll < 0.06) await player.open(`#${pick(ROUTES)}`);
    else if (roll < 0.12) await player.wait(pick([100, 500, 500, 7_000]));
    else if (roll < 0.25) await page.keyboard.type(`${pick([1, 2, 5, 27, 45])}\n`);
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
  const keys = Object.keys(await player.stored());
  expect(keys.filter((key) => key.includes("damaged"))).toEqual([]);
});

test("a long game does not make the page grow", async ({ player, page }) => {
  test.setTimeout(300_000);
  await fixFreshSeeds(page);
  await player.hunt("#/guess");
  for (const game of ["asterisks", "guess", "lotto"]) {
    await player.open(`#/${game}`);
    const { nodes } = await page.evaluate(makeMoves, ALL ? 600 : 200);
    expect(nodes, game).toBeLessThan(500);
  }
});
