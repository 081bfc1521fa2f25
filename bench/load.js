// A first visit on a slow phone: cold cache, gzip, 1.6 Mbit/s, 150 ms of latency, a quarter of the CPU.
import { median, report } from "./report.js";

const ROUNDS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** @param {import("@playwright/test").Browser} browser */
export async function phone(browser) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  const cdp = await page.context().newCDPSession(page);
  return { page, cdp };
}

/** @param {import("@playwright/test").Browser} browser @param {string} address */
async function visit(browser, address) {
  const { page, cdp } = await phone(browser);
  let bytes = 0;
  cdp.on("Network.loadingFinished", (event) => (bytes += event.encodedDataLength));
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", NETWORK);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => addEventListener("focusin", () => performance.mark("takes-input"), { once: true }));
  await page.goto(address);
  await page.locator("html[data-state=ready]").waitFor();
  const timings = await page.evaluate(async () => {
    /** @type {PerformanceEntry[]} */
    const shifts = await new Promise((done) => {
      new PerformanceObserver((list) => done(list.getEntries())).observe({ type: "layout-shift", buffered: true });
      setTimeout(done, 300, []);
    });
    const at = (/** @type {string} */ name) => performance.getEntriesByName(name)[0]?.startTime;
    return { paint: at("first-contentful-paint"), input: at("takes-input"), shifts: shifts.length };
  });
  await page.close();
  return { bytes, ...timings };
}

/** @param {import("@playwright/test").Browser} browser @param {string} url */
export async function benchLoad(browser, url) {
  const [home, game] = /** @type {Awaited<ReturnType<typeof visit>>[][]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    home.push(await visit(browser, url));
    game.push(await visit(browser, `${url}#/asterisks`));
  }
  report("Bytes before the first move, with headers", median(game.map((each) => each.bytes)), "B", { most: 200_000 });
  report("First paint of home", median(home.map((each) => each.paint)), "ms");
  report("Layout shifts on home", Math.max(...home.map((each) => each.shifts)), "", { most: 0 });
  report("Until a game takes input", median(game.map((each) => each.input)), "ms");
}
