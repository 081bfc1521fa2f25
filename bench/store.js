// What a full store adds to a move and to start-up, at a quarter of the CPU.
import { makeMoves } from "../scripts/lib/moves.js";
import { markFirstInput, phone } from "./load.js";
import { median, report } from "./report.js";

const TURNS = 15;
const MOVES_PER_TURN = 5;
const STORED = Number(process.env.HUNCH_STORED ?? 100);
const PLAYED = 10;
const TOKENS = "circle star heart triangle square moon diamond flower drop bolt fish house".split(" ");

/** @typedef {import("@playwright/test").Page} Page */

/** @param {number} count @returns {number[]} */
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** @param {Page} page @param {string} address */
async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.locator("html[data-state=ready]").waitFor();
}

/** @param {Page} page @param {string} key @param {unknown} value */
const put = (page, key, value) =>
  page.evaluate(([key, text]) => localStorage.setItem(`hunch:${key}`, text), [key, JSON.stringify(value)]);

/** @param {Page} page @param {number} count */
function putPlayers(page, count) {
  const player = (/** @type {string} */ token) => ({ token, name: "", points: 10, answers: 8, history: [1] });
  return put(page, "family:setting:players", TOKENS.slice(0, count).map(player));
}

/** @param {Page} page @param {string} address */
async function startFamilyGame(page, address) {
  await page.goto(address);
  await page.getByRole("button", { name: "Circle" }).first().dispatchEvent("click");
  await page.getByRole("button", { name: "Start" }).dispatchEvent("click");
  await page.getByRole("button", { name: "Ready" }).waitFor();
}

/**
 * Runs in the page. Copies each linked game and lesson, since playing them all would take an hour.
 * @param {number} copies
 */
function multiply(copies) {
  for (const [key, text] of Object.entries(localStorage).filter(([key]) => /:(link|saved|attempt):/.test(key)))
    for (let copy = 1; copy < copies; copy++) localStorage.setItem(`${key}-${copy}`, text);
}

/** `STORED` linked games of each kind, as many lessons, and twelve players. @param {Page} page @param {string} url */
async function fill(page, url) {
  await putPlayers(page, TOKENS.length);
  for (const seed of upTo(PLAYED)) {
    for (const game of ["asterisks", "guess", "lotto"]) {
      await page.goto(`${url}#/${game}?seed=${seed}`);
      await page.locator(`.play.${game}`).waitFor();
      await page.evaluate(`(${makeMoves})(40)`);
    }
    await startFamilyGame(page, `${url}#/family?seed=${seed}`);
    await page.evaluate(`(${makeMoves})(20)`);
    await page.goto(`${url}#/lesson?counts=${upTo(10).join("-")}`);
    await page.getByRole("textbox", { name: "Title" }).fill(`Lesson ${seed}`);
    await page.goto(`${url}#/lesson?seed=${seed}&counts=7-9-12&mode=quiz`);
    await page.getByRole("button", { name: "Start" }).dispatchEvent("click");
    await page.goto(`${url}#/lab?seed=${seed}&tickets=5200`);
    await page.getByRole("status").getByText("Played 5,200 tickets").waitFor();
  }
  await page.evaluate(multiply, STORED / PLAYED);
  await page.evaluate(() => {
    // As if each copy had a seed of its own, which fills the list of seeds that have been seen.
    const seen = Array.from({ length: 100 }, (_, index) => [1_000_000_000 + index, 40]);
    for (const game of ["asterisks", "guess", "lotto"])
      localStorage.setItem(`hunch:${game}:seen`, JSON.stringify(seen));
  });
}

/**
 * Runs in the page. Each time is that of the event's own task: the reducer, the write and Yew's first render.
 * @param {{ control: string, count: number }} moves the control is a button's text, or else a selector
 * @returns {Promise<number[]>}
 */
async function timeMoves({ control, count }) {
  const pause = () => new Promise((done) => setTimeout(done, 150));
  const times = [];
  for (let move = 0; move < count; move++) {
    await pause();
    const buttons = [...document.querySelectorAll("button")];
    const target = buttons.find((button) => button.textContent === control) ?? document.querySelector(control);
    if (target instanceof HTMLTextAreaElement) target.value = `7 9 ${move + 1}`;
    const start = performance.now();
    if (target instanceof HTMLTextAreaElement) target.dispatchEvent(new InputEvent("input", { bubbles: true }));
    else /** @type {HTMLElement} */ (target).click();
    // Yew starts to render in a microtask, which the event has queued ahead of these.
    for (let tick = 0; tick < 10; tick++) await undefined;
    times.push(performance.now() - start);
    await pause();
    /** @type {HTMLElement | null} */ (document.querySelector("main .skip"))?.click();
  }
  return times;
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @param {boolean} isFull */
async function device(browser, url, isFull) {
  const { page, cdp } = await phone(browser, "allow");
  await page.addInitScript(markFirstInput);
  await open(page, `${url}#/lotto`);
  await page.evaluate(`(${makeMoves})(2)`);
  await (isFull ? fill(page, url) : putPlayers(page, 1));
  await startFamilyGame(page, `${url}#/family`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  /** A slowed page keeps a core busy even while it waits. @param {() => Promise<number[]>} measure */
  async function slowed(measure) {
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const times = await measure();
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return times;
  }
  /** @param {string} route @param {string} control */
  const moves = (route, control) => async () => {
    await page.goto(`${url}#/${route}`);
    await page.locator("main .next").waitFor();
    return slowed(() => page.evaluate(timeMoves, { control, count: MOVES_PER_TURN }));
  };
  /** @param {string} route */
  const startUp = (route) => () =>
    slowed(async () => {
      await open(page, `${url}#/${route}`);
      const mark = () => performance.getEntriesByName("takes-input")[0]?.startTime;
      return [await (await page.waitForFunction(mark, null, { polling: 200 })).jsonValue()];
    });
  const measures = {
    "A family move": moves("family", "main .next"),
    "A lotto draw": moves("lotto", "Same numbers"),
    "An edit of a lesson": moves("lesson?counts=7-9", "main textarea.next"),
    "Start-up": startUp("asterisks"),
    "Start-up in the editor": startUp("lesson?counts=7-9"),
  };
  return { measures: Object.entries(measures), close: () => page.close() };
}

/**
 * The two devices take turns, so that a busy moment on the machine falls on both alike.
 * @param {import("@playwright/test").Browser} browser @param {string} url
 */
export async function benchStore(browser, url) {
  const devices = [await device(browser, url, false), await device(browser, url, true)];
  for (const [index, [name]] of devices[0].measures.entries()) {
    /** @type {number[][]} */
    const [empty, full] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      empty.push(...(await devices[0].measures[index][1]()));
      full.push(...(await devices[1].measures[index][1]()));
    }
    report(`${name}, with an empty store`, median(empty), "ms");
    report(`${name}, full against empty`, median(full) / median(empty), "×", STORED <= 100 ? { most: 1.2 } : {});
  }
  await Promise.all(devices.map(({ close }) => close()));
}
