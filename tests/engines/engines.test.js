// Plays each game, reloads, and runs the lab in the other two engines. The deals must be the frozen
// ones, which tests/browser/links.spec.js finds in Chromium.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { filesOf } from "../../scripts/lib/files.js";
import { serve } from "../../scripts/lib/static-server.js";
import { DEALS } from "../browser/player.js";
import { ENGINES, eventually, start } from "./webdriver.js";

const ESCAPE = "\ue00c";
const ENTER = "\ue007";
const DOUBLE_PRESS_MS = 300;

for (const [name, engine] of Object.entries(ENGINES)) {
  const skip =
    !process.env.HUNCH_SKIP_NOTHING && engine.missing && `SKIPPED ${name}: ${engine.missing} is not installed`;

  test(`${name} plays every game, and deals as Chromium does`, { skip }, async (t) => {
    assert.ok(!engine.missing, `${engine.missing} is not installed`);
    const site = await serve("dist");
    t.after(() => site.close());
    const browser = await start(engine);
    t.after(() => browser.quit());
    t.diagnostic(`${name} ${browser.version}`);

    const texts = (selector) =>
      browser.run("return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)", selector);
    const shows = (text) => eventually(async () => assert.ok((await texts("#app main"))[0].includes(text), text));
    const lists = (selector, numbers) =>
      eventually(async () =>
        assert.deepEqual(
          (await texts(selector)).map((text) => Number(text.replaceAll(",", ""))),
          numbers,
        ),
      );
    // Time runs here, so a press waits until it is no double press and its control is ready.
    const ready = async (label) => {
      await sleep(DOUBLE_PRESS_MS);
      return `//button[.="${label}"][not(@data-unready)]`;
    };
    const press = async (label) => browser.click(await ready(label));
    const tap = async (label) => browser.tap(await ready(label), "touch");
    const enter = (label, text) => browser.type(`//label[.="${label}"]/ancestor::form//input`, text + ENTER);
    const picture = async (state) => {
      await eventually(async () => assert.equal(await browser.run("return document.getAnimations().length"), 0));
      mkdirSync("test-results/engines", { recursive: true });
      writeFileSync(`test-results/engines/${name}-${state}.png`, await browser.screenshot());
    };

    await browser.open(`${site.url}#/guess`);
    await enter("Please enter your name", "Billy");
    await eventually(async () => assert.ok(await browser.run("return !!navigator.serviceWorker.controller")));
    await t.test("downloads each file once, and no language", () => {
      const times = (path) => site.served.filter((served) => served === path).length;
      // With no HTTP cache to take a file from, the offline cache has to ask for it too.
      const isUnused = (path) => path.startsWith("language-") || path === "preview.png";
      const allowed = (path) => (isUnused(path) ? [0] : [1, engine.hasHttpCache ? 1 : 2]);
      for (const path of filesOf("dist")) assert.ok(allowed(path).includes(times(path)), path);
    });

    for (const frozen of [DEALS[0], DEALS[3]]) {
      const open = (route, more = "") =>
        browser.open(`${site.url}#/${route}?seed=${encodeURIComponent(frozen.seed)}${more}`);

      await open("asterisks");
      for (const [round, count] of frozen.counts.slice(0, 2).entries()) {
        if (round > 0) await press("Next round");
        await eventually(async () => assert.equal((await texts("[data-testid=asterisk]")).length, count));
        await enter("Player 1 enter a guess", count);
        await browser.reload();
        await enter("Player 2 enter a guess", count === 20 ? 21 : 20);
      }
      await shows("Player 1 wins the game!");
      await picture("asterisks");

      await open("guess");
      await enter("What is your guess?", 100);
      await browser.reload();
      await enter("What is your guess?", frozen.secrets[0]);
      await shows("Billy, you guessed my number in 2 tries. Congratulations!");
      await picture("guess");

      await open("lotto");
      await press("Quick pick");
      await press("Draw");
      await browser.reload();
      await lists("[aria-label='Your numbers'] li", frozen.quick_picks[0]);
      await lists("[aria-label='Drawn numbers'] li", frozen.orders[0].slice(0, 6));
      await picture("lotto");

      await open("lab", `&tickets=${frozen.lab.tickets}&numbers=3-11-19-27-35-43`);
      await shows("Played 300,000 tickets.");
      await lists("[aria-label='Scroll: Results'] tbody td:nth-child(2)", frozen.lab.observed);
      await picture("lab");
    }

    await t.test("plays a turn of the family game, as dealt natively", async () => {
      await browser.open(`${site.url}#/family?seed=otter`);
      for (const label of ["Add a player", "Add", "Sound", "Start", "Ready"]) await press(label);
      await lists(".choices b", [1, 2]);
      await picture("family");
      await press("2");
      await shows("Yes! There are 2.");
      await press("Sound");
    });

    await t.test("draws a lesson's frozen picture, and marks its quiz", async () => {
      await browser.open(`${site.url}#/lesson?counts=13-13-13-13-13&layout=scatter&mode=quiz`);
      await press("Start");
      for (let card = 1; card <= 5; card++) {
        await shows(`Card ${card} of 5`);
        if (card === 5)
          assert.match(
            await browser.run("return document.querySelector('.marks').lastChild.getAttribute('transform')"),
            /^translate\(855 762\)/,
          );
        await enter("How many?", card > 1 ? 13 : 12);
      }
      await shows("4 of 5 right");
    });

    await t.test("plays a town's frozen Powerball draws", async () => {
      await browser.open(`${site.url}#/lab?seed=otter&tickets=1000&people=100&pick=5&from=69&pick2=1&from2=26`);
      await shows("Played 100,000 tickets.");
      const cells = "[...document.querySelectorAll('section:not(.odds) > .table td:nth-child(2)')]";
      const observed = await browser.run(`return ${cells}.map((cell) => cell.textContent).join(" ")`);
      assert.equal(observed, "65,506 2,574 27,006 1,099 3,522 132 152 6 3 0 0 0");
    });

    await t.test("masks a guess, which the keypad types", async () => {
      await browser.run("window.matchMedia = () => ({ matches: true })");
      await browser.open(`${site.url}#/asterisks?seed=keypad`);
      for (const key of ["3", "7"]) await press(key);
      const masking =
        "const box = document.querySelector('#guess'); return [box.value, getComputedStyle(box).webkitTextSecurity]";
      assert.deepEqual(await browser.run(masking), ["37", "disc"]);
      await picture("masked");
      await press("Guess");
      await shows("Player 2 enter a guess");
    });

    await t.test("plays Asterisks to a win by taps", async () => {
      await browser.open(`${site.url}#/asterisks?seed=otter&min=20&max=63&layout=frames`);
      for (const [round, count] of DEALS[0].counts.slice(0, 2).entries()) {
        if (round > 0) await tap("Next round");
        for (const label of [...String(count), "Guess", "2", "2", "Guess"]) await tap(label);
        await shows("Player 1 wins the round!");
      }
      await shows("Player 1 wins the game!");
      await browser.open(`${site.url}#/asterisks?seed=keypad`);
    });

    await t.test("opens dialogs, which Escape and Back close, and keeps a typed name", async () => {
      const dialogs = (open) => eventually(async () => assert.equal((await texts("dialog[open]")).length, open));
      await press("Options");
      await browser.type("//input[@name='two']", `Robin${ESCAPE}`);
      await dialogs(0);
      await press("Share");
      await dialogs(1);
      await picture("share");
      await browser.run("history.back()");
      await dialogs(0);
      await shows("Robin enter a guess");
    });

    await t.test("goes between the builds, with what full storage could not take", async () => {
      await browser.run("Storage.prototype.setItem = () => { throw new Error('Full') }");
      await browser.run("location.hash = '#/lotto?seed=crossing'");
      for (const label of ["Quick pick", "Draw"]) await press(label);
      await browser.run("location.hash = '#/saved'");
      await shows("crossing");
      await browser.run("history.back()");
      await eventually(async () => assert.equal((await texts("[aria-label='Drawn numbers'] li")).length, 6));
      await browser.run("history.forward()");
      await shows("crossing");
      assert.equal(await browser.run("return JSON.stringify(localStorage).includes('crossing')"), false);
      await browser.reload();
    });

    await t.test("speaks Arabic from right to left, and German with its numbers", async () => {
      await browser.open(`${site.url}#/lab?seed=otter&tickets=5200&lang=ar`);
      await eventually(async () => assert.equal(await browser.run("return document.dir"), "rtl"));
      await eventually(async () => assert.equal((await texts(".tiles dd"))[0], "5,200"));
      await picture("arabic");
      await browser.open(`${site.url}#/lab?seed=otter&tickets=5200&lang=de`);
      await eventually(async () => assert.equal((await texts(".tiles dd"))[0], "5.200"));
      const isKept = "return caches.match('language-de.json').then(Boolean)";
      await eventually(async () => assert.ok(await browser.run(isKept)));
    });

    await t.test("plays on with the server gone", async () => {
      site.close();
      await browser.open(`${site.url}?not-in-the-http-cache#/lab?tickets=1000`);
      await shows("Played 1,000 tickets.");
      await browser.open(`${site.url}?nor-is-this#/lotto?lang=de`);
      await shows("Scheine");
    });
  });
}
