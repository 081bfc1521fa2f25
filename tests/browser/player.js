// Plays the page through its accessible names, as a person would.
import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
export const DEALS = JSON.parse(fixture("deals.json"));
export const OTTER = DEALS[0];

export const SIZES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  chromebook: { viewport: { width: 1366, height: 768 } },
  projector: { viewport: { width: 1920, height: 1080 } },
};

/** Longer than the page's guards against a double press, and than the lab's rest after a run. */
const PAUSE_MS = { betweenPresses: 400, afterRun: 1_000, cue: 500, ball: 500 };

/** Runs in the page. By then the app has drawn the screen, or has handed over to the other build. */
function changeHash(url) {
  if (location.href === new URL(url).href) return;
  return new Promise((done) => {
    addEventListener("hashchange", () => done(), { once: true });
    location.assign(url);
  });
}

/** Runs in the page. */
function aimAt(control) {
  control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, time: Date.now(), isUnready: control.hasAttribute("data-unready") };
}

export class Player {
  /** `say` puts an English name, or a pattern, into the page's language. */
  constructor(page, url, say = (english) => english) {
    this.say = say;
    this.page = page;
    this.url = url;
    this.main = page.getByRole("main");
    this.live = page.getByRole("status");
    this.dialog = page.getByRole("dialog").last();
    this.notices = page.getByRole("complementary", { name: say("Notices") });
    this.asterisks = page.getByTestId("asterisk");
  }

  async open(hash = "") {
    const url = this.url + hash;
    const isSameDocument = url.startsWith(`${this.page.url().split("#")[0]}#`);
    await (isSameDocument ? this.page.evaluate(changeHash, url) : this.page.goto(url));
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("html[data-state=ready]").waitFor({ state: "attached" });
  }

  /** Moves the paused clock on, in every tab of this device. */
  wait(milliseconds) {
    return this.page.clock.runFor(milliseconds);
  }

  async newTab() {
    return new Player(await this.page.context().newPage(), this.url, this.say);
  }

  role(role, name) {
    return this.page.getByRole(role, { name: this.say(name), exact: true });
  }

  button(name) {
    return this.role("button", name);
  }

  box(name) {
    return this.role("textbox", name);
  }

  text(text) {
    return this.main.getByText(this.say(text), { exact: true });
  }

  async press(...names) {
    for (const name of names) await this.click(this.button(name));
  }

  /** Lets time pass until the control is ready, and until this is no second half of a double click. */
  async click(control) {
    let aim = await control.evaluate(aimAt);
    const last = this.lastClick;
    const isDouble = (aim) => aim.time - last?.time < 300 && Math.hypot(aim.x - last.x, aim.y - last.y) < 30;
    for (; aim.isUnready || isDouble(aim); aim = await control.evaluate(aimAt)) await this.wait(300);
    await control.click();
    this.lastClick = aim;
  }

  /** Starts a flash, and waits out the sign that comes before its marks. */
  async flash(name = "Ready") {
    await this.press(name);
    await this.wait(PAUSE_MS.cue);
  }

  /** Starts a draw, and waits for its six balls. */
  async draw(name = "Draw") {
    await this.press(name);
    await this.land();
  }

  async land(balls = 6) {
    await this.wait(balls * PAUSE_MS.ball);
  }

  async rename(name, text) {
    await this.press(`Rename ${name}`);
    await this.page.keyboard.type(`${text}\n`);
  }

  /** A press on purpose, too long after the last to be the second half of a double press. */
  async key(key) {
    await this.wait(PAUSE_MS.betweenPresses);
    await this.page.keyboard.press(key);
  }

  async doublePress(key) {
    await this.key(key);
    await this.wait(100);
    await this.page.keyboard.press(key);
  }

  /** Opens Share, and the part of it that is folded. */
  async shareWithClass() {
    await this.press("Share");
    await this.dialog.getByText(this.say("For a class"), { exact: true }).click();
  }

  /** Opens Share, and closes it with the link that it offered. */
  async share() {
    await this.press("Share");
    const link = await this.box("Link").inputValue();
    await this.press("Close");
    return link;
  }

  async enter(name, text) {
    const box = this.box(name);
    await box.fill(String(text));
    // Filling presses no key, so this Enter and the last would make a double press.
    for (const key of ["Shift", "Enter"]) await box.page().keyboard.press(key);
  }

  async round(one, two) {
    await this.enter("Player 1 enter a guess", one);
    await this.enter("Player 2 enter a guess", two);
  }

  async guess(...guesses) {
    for (const guess of guesses) await this.enter("What is your guess?", guess);
  }

  /** Opens the guessing game, and gives a name if it asks for one. */
  async hunt(hash = "#/guess?seed=otter", name = "Billy") {
    await this.open(hash);
    if (await this.box("Please enter your name").count()) await this.enter("Please enter your name", name);
  }

  async practise(guess) {
    for (let round = 0; round < 10; round++) {
      if (round > 0) await this.press("Next round");
      await this.enter("How many asterisks?", guess(await this.asterisks.count(), round));
    }
  }

  async preset(name) {
    await this.press("Options");
    await this.dialog.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  }

  items(list) {
    return this.role("list", list).getByRole("listitem");
  }

  /** The numbers on a row of balls, once there are `count` of them. */
  async balls(list, count = 6) {
    await this.items(list)
      .nth(count - 1)
      .waitFor();
    return (await this.items(list).allTextContents()).map(Number);
  }

  figure(name) {
    return this.main.locator(`dt:has(:text-is("${this.say(name)}")) + dd`);
  }

  /** The cells of a table's body at this place, counted from 1. */
  column(table, place) {
    return this.role("table", table).locator(`tbody tr > :nth-child(${place})`);
  }

  async labEnded() {
    await this.live.filter({ hasText: this.say(/Spent /) }).waitFor({ timeout: 60_000 });
    await this.wait(PAUSE_MS.afterRun);
  }

  async observed() {
    await this.column("Results", 2).first().waitFor();
    return (await this.column("Results", 2).allTextContents()).map((cell) => Number(cell.replaceAll(",", "")));
  }

  /** The whole page, with each tag's attributes sorted, since Yew sets them in the order of a hash map. */
  async html() {
    return (await this.page.content()).replace(/<\w+ [^>]*>/g, (tag) => tag.match(/[\w-]+(="[^"]*")?/g).sort());
  }

  /** One key's text, or with no key, everything in storage. */
  stored(key) {
    return this.page.evaluate((key) => (key ? localStorage.getItem(key) : { ...localStorage }), key);
  }

  /** Leaves the app, and makes a text of format 1 all that is stored. With no text, nothing is. */
  async store(text) {
    await this.page.goto(`${this.url}icon.svg`);
    await this.page.evaluate((text) => (localStorage.clear(), text && localStorage.setItem("hunch:save", text)), text);
  }

  /** Leaves no room in storage, until the key "0" is removed. */
  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size > 0; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await download.path(), "utf8");
  }

  async import(contents) {
    const file = { name: "save.json", mimeType: "application/json", buffer: Buffer.from(contents) };
    await this.page.getByLabel(this.say("Import"), { exact: true }).setInputFiles(file);
  }
}
