// A move's time to the next painted frame at a quarter of the CPU, early and late in a long sitting.
import { makeMoves } from "../scripts/lib/moves.js";
import { pressInFaceOff } from "./face-off.js";
import { phone } from "./load.js";
import { median, quantile, report } from "./report.js";

const GAMES = ["asterisks", "guess", "lotto"];
const SAMPLE = 60;
const TURNS = 8;
/** Two runs of one build differ by up to this much. */
const NOISE = 1.1;
/** What the page and the save may grow by, as counts gain digits and another game happens to be on show. */
const GROWTH = 1.1;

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
  /** @param {number} presses @returns {Promise<number[]>} */
  async function race(presses) {
    await page.goto(`${url}#/face-off`);
    await page.locator(".play.face-off").waitFor();
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const times = await page.evaluate(pressInFaceOff, presses);
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return times;
  }
  await playEach(334, false);
  return { play, playEach, race, close: () => page.close() };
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
    report(`${game}: median against the other build`, median(times[0]) / median(times[1]), "×", { most: NOISE });
  }
  await Promise.all(sittings.map(({ close }) => close()));
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @param {string} [otherUrl] */
export async function benchMoves(browser, url, otherUrl) {
  if (otherUrl) await compare(browser, [url, otherUrl]);
  const { play, playEach, race, close } = await sitting(browser, url);
  const [presses, moves] = /** @type {number[][]} */ ([[], []]);
  for (let turn = 0; turn < TURNS; turn++) {
    presses.push(...(await race(4)));
    moves.push(...(await play("asterisks", SAMPLE / 5, true)).times);
  }
  report("face-off: median press", median(presses), "ms");
  report("The same, against a move in Asterisks", median(presses) / median(moves), "×", { most: 1 });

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
  for (const [index, game] of GAMES.entries()) {
    const growth = late[index].nodes / early[index].nodes;
    report(`${game}: most elements, 10,000 against 1,000`, growth, "×", { most: GROWTH });
  }
  const save = (/** @type {typeof early} */ results) => Math.max(...results.map((result) => result.save));
  report("The save, after 10,000 against after 1,000", save(late) / save(early), "×", { most: GROWTH });
}
