// The lab through its own page, from the press of Run to the result, against plain JavaScript.
import { median, report } from "./report.js";

const ROUNDS = 3;
const TICKETS = 3e9;

/**
 * Runs in the page: a partial Fisher–Yates shuffle on typed arrays with Math.random.
 * @param {number} draws
 * @returns {{ perSecond: number, counts: number[] }}
 */
function baseline(draws) {
  const balls = Uint8Array.from({ length: 55 }, (_, index) => index + 1);
  const picked = new Uint8Array(56);
  for (const ball of [3, 11, 19, 27, 35, 43]) picked[ball] = 1;
  const counts = new Float64Array(7);
  const start = performance.now();
  for (let draw = 0; draw < draws; draw++) {
    let matches = 0;
    for (let place = 0; place < 6; place++) {
      const other = place + ((Math.random() * (55 - place)) | 0);
      const ball = balls[other];
      balls[other] = balls[place];
      balls[place] = ball;
      matches += picked[ball];
    }
    counts[matches]++;
  }
  return { perSecond: (draws / (performance.now() - start)) * 1000, counts: [...counts] };
}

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

/** Runs in the page and in each worker, where it notes every wasm memory. */
function watchMemories() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const made = await instantiate(...parts);
    Object.assign(globalThis, { wasmMemory: made.instance.exports.memory });
    return made;
  };
}

/** @param {import("@playwright/test").Browser} browser @param {string} url */
export async function benchLab(browser, url) {
  /** @param {number} workers @param {number} tickets */
  async function open(workers, tickets) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), workers);
    await page.addInitScript(watchMemories);
    await page.goto(`${url}#/lab?seed=otter`);
    await page.getByLabel("Number of tickets").fill(String(tickets));
    return page;
  }

  /** @param {number} workers @param {number} tickets */
  async function seconds(workers, tickets) {
    const page = await open(workers, tickets);
    return page.evaluate(timeRun).finally(() => page.close());
  }

  /** The page's wasm memory and collected heap after a run, and its worker's wasm memory. @param {number} tickets */
  async function kilobytes(tickets) {
    const page = await open(1, tickets);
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

  // Interleaved, so that a busy moment on the machine falls on all alike.
  /** @type {Record<"plain" | "one" | "two" | "tenth", number>[]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.evaluate(baseline, 2e6);
    const plain = (await page.evaluate(baseline, 2e7)).perSecond;
    await page.close();
    rounds.push({
      plain,
      one: await seconds(1, TICKETS),
      two: await seconds(2, TICKETS),
      tenth: await seconds(1, TICKETS / 10),
    });
  }
  const [plain, one, two, tenth] = /** @type {const} */ (["plain", "one", "two", "tenth"]).map((key) =>
    median(rounds.map((round) => round[key])),
  );
  report("Baseline", plain / 1e6, "M/s");
  report("One worker", TICKETS / one / 1e6, "M/s");
  report("Two workers", TICKETS / two / 1e6, "M/s");
  report("One worker against the baseline", TICKETS / one / plain, "×", { least: 4 });
  report("Two workers against one", one / two, "×", { least: 1.7 });
  report("Time for ten times the tickets", one / tenth, "×", { most: 11 });
  const [small, large] = [await kilobytes(TICKETS / 10), await kilobytes(TICKETS)];
  report("Memory after the longer run", large, "KB");
  report("Memory for ten times the tickets", large / small, "×", { most: 1.05 });
}
