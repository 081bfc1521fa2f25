import { answer, answers, gather, takeTurn } from "./family.js";
import { MARKUP } from "./markup.js";
import { OTTER, SIZES } from "./player.js";
import { expect, test } from "./test.js";

const PAIR = [
  ["Mia", "Just starting"],
  ["Dad", "Grown-up"],
];

test("a whole game, which reaches the statistics, the export and the erase", async ({ player, page }) => {
  await gather(player, PAIR, "#/family");
  const link = await player.share();
  expect(link).not.toMatch(/Mia|Dad/);
  await player.press("Start");
  for (let turn = 0; turn < 16; turn++) await takeTurn(player, turn !== 1);
  await expect(player.text("Mia wins the game!")).toBeVisible();
  await expect(player.button("Play again")).toBeFocused();
  await player.open("#/stats");
  await expect(player.text("Mia sees up to 5 at a glance.")).toBeVisible();
  await player.open("#/settings");
  const exported = await player.download("Export");
  expect(exported).toContain('"Mia"');
  await player.press("Erase");
  await player.dialog.getByRole("button", { name: "Erase" }).click();
  await player.open("#/family");
  await expect(page.getByText("Mia")).toHaveCount(0);
});

test("a player can be renamed, moved and removed, and a name is only text", async ({ player }) => {
  await gather(player, PAIR);
  await player.press("Change Mia", "Move up a level", "Move up a level");
  await expect(player.dialog).toContainText("Level 3 of 14: counts up to 5.");
  await player.enter("Name", "dad");
  await expect(player.dialog).toContainText("There is a player called dad already.");
  await player.enter("Name", "<b>x</b>");
  await player.press("Change Dad", "Remove");
  await player.dialog.getByRole("button", { name: "Remove" }).click();
  await player.press("Start");
  await expect(player.role("list", "Score").getByRole("listitem")).toHaveText(["<b>x</b>"]);
});

test("digits and arrows answer, also after a reload has cut a flash short", async ({ player, page }) => {
  await gather(player, PAIR);
  await player.press("Start");
  await player.flash();
  await page.keyboard.press(String(await player.asterisks.count()));
  await expect(player.live).toContainText("Yes!");
  await player.press("Ready");
  await player.reload();
  await expect(player.button("Look again")).toBeFocused();
  await expect(player.asterisks).toHaveCount(0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await expect(answers(player).last()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(player.button("Ready")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("with every word covered, a first turn is a picture, marks to tap, and dots to match", async ({
    player,
    page,
  }) => {
    await gather(player, PAIR.slice(0, 1));
    await player.press("Start");
    await expect(player.button("Ready").locator("svg")).toBeVisible();
    await player.flash();
    await expect(page.locator(MARKUP.family.questionPicture)).toBeVisible();
    const count = await player.asterisks.count();
    for (const mark of await player.asterisks.all()) for (let tap = 0; tap < 2; tap++) await mark.tap();
    await expect(page.locator(MARKUP.family.countedMarks)).toHaveText(["1", "2", "3"].slice(0, count));
    const paths = await answers(player).locator(MARKUP.family.dots).all();
    const dots = await Promise.all(paths.map(async (path) => (await path.getAttribute("d")).match(/M/g).length / 3));
    await player.wait(1_000);
    await answers(player).nth(dots.indexOf(count)).tap();
    await expect(page.locator(MARKUP.family.tick)).toBeVisible();
    await expect(page.locator(MARKUP.family.newPoint)).toHaveCount(1);
  });
});

test.describe("sound", () => {
  /** Notes each tone and utterance, on a device with these voices. */
  const listen = (page, voices) =>
    page.addInitScript((voices) => {
      window.heard = { tones: 0, speech: [] };
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (when) {
        window.heard.tones++;
        start.call(this, when);
      };
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      speechSynthesis.getVoices = () => voices;
      speechSynthesis.speak = ({ text, voice }) => window.heard.speech.push(`${voice.name}: ${text}`);
    }, voices);
  const heard = (page) => page.evaluate(() => window.heard);
  const REMOTE = { name: "remote", lang: "en-US", localService: false };

  test("is off until asked for, and then speaks only with a local voice", async ({ player, page }) => {
    await listen(page, [
      REMOTE,
      { name: "French", lang: "fr", localService: true },
      { name: "local", lang: "en-GB", localService: true },
    ]);
    await gather(player, PAIR);
    await expect.poll(() => heard(page)).toEqual({ tones: 0, speech: [] });
    await player.role("switch", "Sound").click();
    await player.press("Start");
    await player.flash();
    await answer(player);
    const speech = ["local: Mia, your turn!", "local: How many?", expect.stringContaining("local: Yes!")];
    await expect.poll(() => heard(page)).toEqual({ tones: 3, speech });
    await player.open("#/settings");
    await expect(player.role("switch", "Sound")).toBeChecked();
  });

  test("with no local voice, the switch says so and the tones remain", async ({ player, page }) => {
    await listen(page, [REMOTE]);
    await player.open("#/lotto");
    await player.role("switch", "Sound").click();
    await expect(player.role("switch", "Sound")).toHaveAccessibleDescription(/no voice/);
    await player.press("Quick pick");
    await expect.poll(() => heard(page)).toEqual({ tones: 1, speech: [] });
  });

  test("a flash can be had as a tick for each mark, with no addends told", async ({ player, page }) => {
    await listen(page, []);
    await player.open("#/family");
    await player.press("Options");
    await player.role("switch", "Hear a flash as ticks").check();
    await player.press("Close");
    await player.open("#/asterisks?seed=otter&flash=10000");
    await player.flash();
    await expect.poll(() => heard(page)).toMatchObject({ tones: OTTER.counts[0] });
    await expect.poll(() => page.locator("body").ariaSnapshot()).not.toMatch(/\bstars?\b/i);
  });
});

test("a won duel fills the stage, and wins go to a name", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter");
  for (const count of OTTER.counts.slice(0, 3)) {
    await player.round(count, count);
    await expect(player.role("img", "right")).toHaveCount(2);
    await player.press("Next round");
  }
  await player.round(OTTER.counts[3], 20);
  await player.press("Next round");
  await player.round(OTTER.counts[4], 20);
  await expect(page.locator(MARKUP.asterisks.victory)).toContainText("Player 1 wins the game!");
  await expect(player.role("list", "The last rounds").getByRole("listitem")).toHaveText(
    OTTER.counts.slice(0, 5).map(String),
  );
  await player.press("Options");
  await player.enter("Player 1’s name", "Robin");
  await player.open("#/stats");
  await expect(player.figure("Player 1")).toHaveText("1");
});

test("three new players reach the first question in nine taps, and returning ones in two", async ({ player }) => {
  await player.open();
  await player.role("link", "Family game").click();
  await player.press("Heart", "Counts to 10", "Circle", "Counts to 100", "Star", "Grown-up", "Start");
  await expect(player.text("Heart, your turn!")).toBeVisible();
  for (let turn = 0; turn < 24; turn++) await takeTurn(player);

  for (const start of ["Play again", "Start"]) {
    await player.open();
    await player.role("link", "Family game").click();
    await expect(player.text("Heart goes first.")).toBeVisible();
    await player.press(start);
    await expect(player.role("group", "Answers")).toBeVisible();
    await player.press("End this game");
  }
  await player.press("Change Star");
  await expect(player.dialog).toContainText("Level 14 of 14");
});

test("a tap on a flashed field answers which has more, also once it is covered", async ({ player, page }) => {
  await gather(player, PAIR.slice(1));
  await player.press("Start");
  for (const wait of [0, 2_000]) {
    for (await player.flash(); !(await player.text("Which has more?").count()); await player.flash())
      await answer(player);
    const sides = await page.locator(MARKUP.family.side).all();
    const [left, right] = await Promise.all(sides.map((side) => side.getByTestId("asterisk").count()));
    await player.wait(wait);
    await sides[Number(right > left)].click();
    await expect(player.live).toContainText("Yes!");
  }
});

test("together, the goal is the win, and play can go on", async ({ player }) => {
  await gather(player, PAIR.slice(0, 1));
  await player.role("switch", "Together").check();
  await player.press("Start");
  for (let turn = 0; turn < 5; turn++) await takeTurn(player);
  await expect(player.text("You did it, together!")).toBeVisible();
  await player.press("Keep playing");
  await takeTurn(player);
  await expect(player.text("Goal reached, and 1 more!")).toBeVisible();
});

test("three choices are all the same size", async ({ player }) => {
  await gather(player, [["Dad", "Grown-up"]]);
  await player.press("Start");
  await player.flash();
  await expect(answers(player)).toHaveCount(3);
  const widths = await answers(player).evaluateAll((all) => all.map((it) => it.offsetWidth));
  expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
});

test.describe("on a phone on its side", () => {
  test.use({ ...SIZES.phone, viewport: { width: 740, height: 340 } });

  test("a grown-up's choices stand apart, and none has a ring after a tap", async ({ player, page }) => {
    await gather(player, [["Dad", "Grown-up"]]);
    await player.press("Change Dad", ...Array(3).fill("Move up a level"), "Save", "Start");
    while ((await answers(player).count()) < 3) {
      if (await answers(player).count()) await answer(player);
      await player.wait(700);
      await player.button("Ready").tap();
      await player.wait(500);
      await answers(player).first().waitFor();
    }
    await expect(answers(player).first()).toBeFocused();
    await expect(answers(player).first()).toHaveCSS("outline-style", "none");
    const margins = () =>
      answers(player).evaluateAll((all) => all.map((it) => it.clientWidth - it.querySelector("b").offsetWidth));
    await expect.poll(async () => Math.min(...(await margins()))).toBeGreaterThan(12);
    await page.keyboard.press("Tab");
    await expect(answers(player).nth(1)).toHaveCSS("outline-style", "solid");
  });
});
