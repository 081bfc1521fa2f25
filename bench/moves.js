// A move's time to the next painted frame at a quarter of the CPU, early and late in a long sitting.
import { makeMoves } from "../scripts/lib/moves.js";
import { phone } from "./load.js";
import { median, quantile, report } from "./report.js";

const GAMES = ["asterisks", "guess", "lotto"];
const SAMPLE = 60;

/** @param {import("@playwright/test").Browser} browser @param {string} url */
export async function benchMoves(browser, url) {
  const { page, cdp } = await phone(browser);

  /** @param {number} each @param {boolean} measured */
  async function play(each, measured) {
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: measured ? 4 : 1 });
    const results = [];
    for (const game of GAMES) {
      await page.goto(`${url}#/${game}`);
      await page.locator(`.play.${game}`).waitFor();
      results.push(
        /** @type {Awaited<ReturnType<typeof makeMoves>>} */ (
          await page.evaluate(`(${makeMoves})(${each}, ${measured})`)
        ),
      );
    }
    return results;
  }

  await play(334, false);
  const early = await play(SAMPLE, true);
  await play(3000 - SAMPLE, false);
  const late = await play(SAMPLE, true);
  await page.close();

  for (const [index, game] of GAMES.entries()) {
    report(`${game}: median move`, median(early[index].times), "ms");
    report(`${game}: 95th percentile`, quantile(early[index].times, 0.95), "ms", { most: 50 });
  }
  const total = (/** @type {typeof early} */ results) =>
    results.flatMap((result) => result.times).reduce((sum, time) => sum + time);
  report("Mean move after 10,000 against after 1,000", total(late) / total(early), "×", { most: 1.2 });
  for (const [when, results] of Object.entries({ "1,000": early, "10,000": late })) {
    report(`Save after ${when} moves`, Math.max(...results.map((result) => result.save)), "chars");
    report(`Most elements after ${when} moves`, Math.max(...results.map((result) => result.nodes)), "");
  }
}
