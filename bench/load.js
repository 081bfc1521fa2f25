// Visits on a slow phone: gzip, 1.6 Mbit/s, 150 ms of latency, a quarter of the CPU.
import { median, report } from "./report.js";

const ROUNDS = 5;
const RETURNS = 41;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** @param {import("@playwright/test").Browser} browser @param {"allow" | "block"} [serviceWorkers] */
export async function phone(browser, serviceWorkers = "block") {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers,
  });
  const cdp = await page.context().newCDPSession(page);
  return { page, cdp };
}

/** Runs in the page. */
export const markFirstInput = () => addEventListener("focusin", () => performance.mark("takes-input"), { once: true });

/** @param {import("@playwright/test").Browser} browser @param {string} address */
async function visit(browser, address) {
  const { page, cdp } = await phone(browser);
  let bytes = 0;
  cdp.on("Network.loadingFinished", (event) => (bytes += event.encodedDataLength));
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", NETWORK);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(markFirstInput);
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

/**
 * A phone that has the site offline, and a game of each kind saved.
 * @param {import("@playwright/test").Browser} browser @param {string} url
 * @returns {Promise<{ comeBack: () => Promise<number>, close: () => Promise<void> }>}
 */
async function regular(browser, url) {
  const { page, cdp } = await phone(browser, "allow");
  // The page reports by itself, because a script that polled it would slow its start.
  await page.addInitScript(() => addEventListener("focusin", () => console.info(performance.now()), { once: true }));
  for (const game of ["lotto", "guess", "asterisks"]) {
    await page.goto(`${url}#/${game}`);
    await page.locator(`.play.${game}`).waitFor();
  }
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  async function comeBack() {
    await page.goto("about:blank");
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const [time] = await Promise.all([page.waitForEvent("console"), page.goto(`${url}#/asterisks`)]);
    // A slowed page keeps a core busy even while it waits, which would disturb the other phone.
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return Number(time.text());
  }
  return { comeBack, close: () => page.close() };
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @param {string} [otherUrl] */
async function benchReturn(browser, url, otherUrl) {
  const phones = [await regular(browser, url), ...(otherUrl ? [await regular(browser, otherUrl)] : [])];
  const times = phones.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < RETURNS; round++)
    for (const [place, { comeBack }] of phones.entries()) times[place].push(await comeBack());
  await Promise.all(phones.map(({ close }) => close()));
  report("A return visit, until a game takes input", median(times[0]), "ms");
  if (otherUrl) report("The same, against the other build", median(times[0]) / median(times[1]), "×", { most: 0.85 });
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @param {string} [otherUrl] */
export async function benchLoad(browser, url, otherUrl) {
  const [home, game, other] = /** @type {Awaited<ReturnType<typeof visit>>[][]} */ ([[], [], []]);
  for (let round = 0; round < ROUNDS; round++) {
    home.push(await visit(browser, url));
    game.push(await visit(browser, `${url}#/asterisks`));
    if (otherUrl) other.push(await visit(browser, `${otherUrl}#/asterisks`));
  }
  report("Bytes before the first move, with headers", median(game.map((each) => each.bytes)), "B", { most: 450_000 });
  report("First paint of home", median(home.map((each) => each.paint)), "ms");
  report("Layout shifts on home", Math.max(...home.map((each) => each.shifts)), "", { most: 0 });
  report("Until a game takes input", median(game.map((each) => each.input)), "ms");
  if (otherUrl) {
    const ratio = median(game.map((each) => each.input)) / median(other.map((each) => each.input));
    report("The same, against the other build", ratio, "×", { most: 0.8 });
  }
  await benchReturn(browser, url, otherUrl);
}
