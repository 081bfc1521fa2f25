// Plays the page through its accessible names, as a person would.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
export const DEALS = JSON.parse(fixture("deals.json"));
export const OTTER = DEALS[0];

export const SIZES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  chromebook: { viewport: { width: 1366, height: 768 } },
  projector: { viewport: { width: 1920, height: 1080 } },
};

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
    await this.page.goto(this.url + hash);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("html[data-state=ready]").waitFor({ state: "attached" });
    await this.settled();
  }

  /** A new hash reaches the app in a task of its own, and on a busy machine Yew puts a render off to one. */
  async settled() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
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
    for (const name of names) await this.button(name).click();
  }

  /** A press on purpose, too long after the last to be the second half of a double press. */
  async key(key) {
    await sleep(320);
    await this.page.keyboard.press(key);
  }

  /** Two presses 100 ms apart. They carry their own times, so a slow machine cannot part them. */
  async doublePress(key) {
    await sleep(320);
    const cdp = await this.page.context().newCDPSession(this.page);
    const first = Date.now() / 1000;
    const details = { Enter: { text: "\r", windowsVirtualKeyCode: 13 }, PageDown: { windowsVirtualKeyCode: 34 } }[key];
    for (const timestamp of [first, first + 0.1]) {
      for (const type of ["keyDown", "keyUp"])
        await cdp.send("Input.dispatchKeyEvent", { type, key, timestamp, ...details });
      await sleep(100);
    }
  }

  /** Opens Share, and closes it with the link that it offered. */
  async share() {
    await this.press("Share");
    const link = await this.box("Link").inputValue();
    await this.press("Close");
    return link;
  }

  async enter(name, text) {
    await this.box(name).fill(String(text));
    // Filling presses no key, so this Enter and the last would make a double press.
    await this.box(name).press("Shift");
    await this.box(name).press("Enter");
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

  async balls(list) {
    await this.settled();
    const items = this.page.getByRole("list", { name: list }).getByRole("listitem");
    return (await items.allTextContents()).map(Number);
  }

  figure(name) {
    return this.main.locator(`dt:has(:text-is("${name}")) + dd`);
  }

  async labEnded() {
    await this.live.filter({ hasText: this.say(/Spent /) }).waitFor({ timeout: 60_000 });
    await this.button("Run").waitFor();
  }

  async observed() {
    const cells = this.page.getByRole("table", { name: "Results" }).locator("tbody td:nth-child(2)");
    return (await cells.allTextContents()).map((cell) => Number(cell.replaceAll(",", "")));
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
    await this.page.getByLabel("Import", { exact: true }).setInputFiles(file);
  }
}
