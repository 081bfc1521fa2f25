// The lab through its own page, from the press of Run to the result, against plain JavaScript.
import { baseline } from "./lab-baseline.js";
import { median, report } from "./report.js";

const ROUNDS = 3;
const TICKETS = 3e9;
const TOWN = { people: 100_000, tickets: 5200 };
const SUPER_LOTTO = { pick: 6, from: 55 };
/** @type {Record<string, import("./lab-baseline.js").Design>} */
const DESIGNS = {
  Powerball: { pick: 5, from: 69, pick2: 1, from2: 26 },
  "6 of 49 with a bonus": { pick: 6, from: 49, bonus: 1 },
  "7 of 99": { pick: 7, from: 99 },
};

/** @typedef {{ tickets: number, people?: number, workers?: number, design?: object, site?: string }} Run */

/** Runs in the page. @returns {Promise<number>} seconds from the press of Run to the result */
function timeRun() {
  const live = /** @type {Element} */ (document.querySelector("[role=status]"));
  const start = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Run")?.click();
  return new Promise((done) => {
    const check = () => live.textContent?.includes("Spent") && done((performance.now() - start) / 1000);
    new MutationObserver(check).observe(live, { childList: true });
  });
}

/** Runs in the page. @returns {Promise<number>} the longest wait for a frame in the four seconds after Run */
async function watchFrames() {
  const start = await new Promise(requestAnimationFrame);
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Run")?.click();
  let [last, longest] = [start, 0];
  while (last < start + 4000) {
    const now = await new Promise(requestAnimationFrame);
    [last, longest] = [now, Math.max(longest, now - last)];
  }
  return longest;
}

/** Runs in the page and in each worker, where it notes every wasm memory. */
function watchMemories() {
  // The page compiles first and then instantiates. A worker does both in one call.
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = Reflect.get(WebAssembly, name);
    Reflect.set(WebAssembly, name, async (/** @type {unknown[]} */ ...parts) => {
      const made = await instantiate(...parts);
      Object.assign(globalThis, { wasmMemory: (made.instance ?? made).exports.memory });
      return made;
    });
  }
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @param {string} [otherUrl] */
export async function benchLab(browser, url, otherUrl) {
  /** @param {Run} run */
  async function open({ tickets, people = 1, workers = 1, design = {}, site = url }) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), workers);
    await page.addInitScript(watchMemories);
    const values = Object.entries({ ...design, people }).map((pair) => pair.join("="));
    await page.goto(`${site}#/lab?seed=otter&${values.join("&")}`);
    await page.getByLabel("Number of tickets").fill(String(tickets));
    return page;
  }

  /** Tickets a second. @param {Run} run */
  async function speed(run) {
    const page = await open(run);
    return (run.tickets * (run.people ?? 1)) / (await page.evaluate(timeRun).finally(() => page.close()));
  }

  /** @param {import("./lab-baseline.js").Design} design */
  async function plainSpeed(design) {
    const page = await browser.newPage();
    await page.evaluate(baseline, { design, draws: 1e6 });
    return (await page.evaluate(baseline, { design, draws: 1e7 }).finally(() => page.close())).perSecond;
  }

  /** The page's wasm memory and collected heap after a run, and its worker's wasm memory. @param {Run} run */
  async function kilobytes(run) {
    const page = await open(run);
    await page.route("**/lab-worker.js", async (route) => {
      await route.fulfill({
        contentType: "text/javascript",
        body: `(${watchMemories})();${await (await route.fetch()).text()}`,
      });
    });
    // The worker is kept past the end of the run, to be asked.
    await page.evaluate("Worker.prototype.terminate = () => {}");
    await page.evaluate(timeRun);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("HeapProfiler.collectGarbage");
    const wasm = "wasmMemory.buffer.byteLength";
    const bytes = [
      (await cdp.send("Runtime.getHeapUsage")).usedSize,
      await page.evaluate(wasm),
      await page.workers()[0].evaluate(wasm),
    ];
    await page.close();
    return bytes.reduce((sum, part) => sum + Number(part), 0) / 1000;
  }

  /** On a phone with its CPU slowed four times, from the press of Run until the people stand still. */
  async function longestFrame() {
    const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 360, height: 640 } });
    await page.goto(`${url}#/lab`);
    await page.getByLabel("Your guess").waitFor();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return page.evaluate(watchFrames).finally(() => page.close());
  }

  const village = { ...TOWN, people: TOWN.people / 10 };
  /** @type {Record<string, () => Promise<number>>} */
  const trials = {
    plain: () => plainSpeed(SUPER_LOTTO),
    one: () => speed({ tickets: TICKETS }),
    ...(otherUrl && { other: () => speed({ tickets: TICKETS, site: otherUrl }) }),
    two: () => speed({ tickets: TICKETS, workers: 2 }),
    alone: () => speed({ tickets: TOWN.people * TOWN.tickets }),
    town: () => speed(TOWN),
    village: () => speed(village),
  };
  for (const [name, design] of Object.entries(DESIGNS)) {
    trials[`plain ${name}`] = () => plainSpeed(design);
    trials[name] = () => speed({ tickets: TICKETS / 5, design });
  }
  // Interleaved, so that a busy moment on the machine falls on all alike.
  /** @type {Record<string, number[]>} */
  const speeds = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, trial] of Object.entries(trials)) (speeds[name] ??= []).push(await trial());
  }
  /** @param {string} one @param {string} other */
  const ratio = (one, other) => median(speeds[one].map((speed, round) => speed / speeds[other][round]));

  report("Super Lotto on one worker", median(speeds.one) / 1e6, "M/s");
  report("Super Lotto against plain JavaScript", ratio("one", "plain"), "×", { least: 4 });
  if (otherUrl) report("Super Lotto against the other build", ratio("one", "other"), "×", { least: 0.95 });
  for (const name of Object.keys(DESIGNS)) {
    report(`${name} on one worker`, median(speeds[name]) / 1e6, "M/s");
    report(`${name} against plain JavaScript`, ratio(name, `plain ${name}`), "×", {
      least: name === "Powerball" ? 10 : 6,
    });
  }
  report("Two workers against one", ratio("two", "one"), "×", { least: 1.7 });
  report("A town's time against one person's", ratio("alone", "town"), "×", { most: 1.3 });
  report("Time for ten times the people", 10 * ratio("village", "town"), "×", { most: 11 });
  report("The longest frame while a town sorts itself, slowed", await longestFrame(), "ms");
  const [small, large] = [await kilobytes(village), await kilobytes(TOWN)];
  report("Memory after the larger town", large, "KB");
  report("Memory for ten times the people", large / small, "×", { most: 1.2 });
}
