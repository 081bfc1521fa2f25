// A move's time to the next painted frame at a quarter of the CPU, early and late in a long sitting.
import { makeMoves } from "../scripts/lib/moves.js";
import { phone } from "./load.js";
import { median, quantile, report } from "./report.js";

const GAMES = ["asterisks", "guess", "lotto"];
const SAMPLE = 60;
const TURNS = 8;

/** @typedef {Awaited<ReturnType<typeof makeMoves>>} Moves */

/** @param {import("@playwright/test").Browser} browser @param {string} url */
async function sitting(browser, url) {
  const { page, cdp } = await phone(browser);
  /** @param {string} game @param {number} moves @param {boolean} measured @returns {Promise<Moves>} */
  async function play(game, moves, measured) {
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: measured ? 4 : 1 });
    await page.goto(`${url}#/${game}`);
    await page.locator(`.play.${game}`).waitFor();
    const result = await page.evaluate(`(${makeMoves})(${moves}, ${measured})`);
    // A slowed page keeps a core busy even while it waits.
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return /** @type {Moves} */ (result);
  }
  /** @param {number} moves @param {boolean} measured */
  async function playEach(moves, measured) {
    const results = [];
    for (const game of GAMES) results.push(await play(game, moves, measured));
    return results;
  }
  await playEach(334, false);
  return { play, playEach, close: () => page.close() };
}

/**
 * The two builds take turns, so that a busy moment on the machine falls on both alike.
 * @param {import("@playwright/test").Browser} browser @param {string[]} urls
 */
async function compare(browser, urls) {
  const sittings = [await sitting(browser, urls[0]), await sitting(browser, urls[1])];
  for (const game of GAMES) {
    /** @type {number[][]} */
    const times = [[], []];
    for (let turn = 0; turn < TURNS; turn++)
      for (const [place, { play }] of sittings.entries())
        times[place].push(...(await play(game, SAMPLE / 5, true)).times);
    report(`${game}: median against the other build`, median(times[0]) / median(times[1]), "×", { most: 0.8 });
  }
  await Promise.all(sittings.map(({ close }) => close()));
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @param {string} [otherUrl] */
export async function benchMoves(browser, url, otherUrl) {
  if (otherUrl) await compare(browser, [url, otherUrl]);
  const { playEach, close } = await sitting(browser, url);
  const early = await playEach(SAMPLE, true);
  await playEach(3000 - SAMPLE, false);
  const late = await playEach(SAMPLE, true);
  await close();

  for (const [index, game] of GAMES.entries()) {
    report(`${game}: median move`, median(early[index].times), "ms");
    report(`${game}: 95th percentile`, quantile(early[index].times, 0.95), "ms");
  }
  const total = (/** @type {typeof early} */ results) =>
    results.flatMap((result) => result.times).reduce((sum, time) => sum + time);
  report("Mean move after 10,000 against after 1,000", total(late) / total(early), "×", { most: 1.2 });
  for (const [when, results] of Object.entries({ "1,000": early, "10,000": late })) {
    report(`Save after ${when} moves`, Math.max(...results.map((result) => result.save)), "chars");
    report(`Most elements after ${when} moves`, Math.max(...results.map((result) => result.nodes)), "");
  }
}
