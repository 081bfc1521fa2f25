import { OTTER, SIZES } from "./player.js";
import { expect, test } from "./test.js";

const LINK = "#/asterisks?seed=otter";
const [first, second] = OTTER.counts;

test("a whole game by keyboard, and a new one starts by itself", async ({ player, page }) => {
  await player.open(LINK);
  const rounds = [
    [0, -4, "Player 1 wins the round!", "1 to 0"],
    [0, 0, "No one wins!", "1 to 0"],
    [-4, 0, "Player 2 wins the round!", "1 to 1"],
    [-9, -8, "No one wins!", "1 to 1"],
    [0, 14, "Player 1 wins the game!", "2 to 1"],
  ];
  for (const [round, [one, two, result, score]] of rounds.entries()) {
    const count = OTTER.counts[round];
    if (round > 0) await player.key("Enter");
    await expect(player.asterisks).toHaveCount(count);
    await expect(player.box("Player 1 enter a guess")).toBeFocused();
    await page.keyboard.type(`${count + one}\n`);
    await expect(player.box("Player 2 enter a guess")).toBeFocused();
    await page.keyboard.type(`${count + two}\n`);
    for (const text of [result, score, `The answer is ${count}.`]) await expect(player.text(text)).toBeVisible();
    await expect(player.button(round < 4 ? "Next round" : "Rematch")).toBeFocused();
  }
  await player.wait(5_500);
  await expect(player.text("2 to 1")).toBeVisible();
  await player.wait(1_000);
  await expect(player.text("0 to 0")).toBeVisible();
  await expect(player.text("Last game, 2 to 1: Player 1 wins the game!")).toBeVisible();
  await expect(player.asterisks).toHaveCount(OTTER.counts[5]);
});

test("when both are right it can be made harder, with the same score and deals", async ({ player }) => {
  await player.open(LINK);
  await player.round(first, 20);
  await expect(player.button("Make it harder")).toBeHidden();
  await player.press("Next round");
  await player.round(second, second);
  await player.press("Make it harder");
  for (const [round, milliseconds] of [2_000, 1_500].entries()) {
    const count = OTTER.counts[round + 2];
    await expect(player.text("1 to 0")).toBeVisible();
    await player.flash();
    await player.wait(milliseconds - 50);
    await expect(player.asterisks).toHaveCount(count);
    await player.wait(100);
    await expect(player.asterisks).toHaveCount(0);
    await player.round(count, count);
    await player.press("Next round");
  }
});

test("where the closest guess wins, the reveal has a number line", async ({ player }) => {
  await player.open(`${LINK}&win=closest`);
  await player.round(45, 54);
  await expect(player.role("img", "Number line: the guesses 45 and 54, and the answer, 51.")).toBeVisible();
});

test("a refused guess names the range, stays in the box, and is the same player's", async ({ player, page }) => {
  await player.open(LINK);
  await player.enter("Player 1 enter a guess", 64);
  await expect(player.text("Guess a number from 20 to 63.")).toBeVisible();
  await expect(player.box("Player 1 enter a guess")).toHaveValue("64");
  await page.keyboard.type("19\n");
  await expect(player.live).toHaveText("Again: Guess a number from 20 to 63.");
  await page.keyboard.type(`${first}\n`);
  await expect(player.box("Player 2 enter a guess")).toHaveValue("");
});

test("nothing in the page depends on player 1's guess", async ({ player, page }) => {
  const pageAfter = async (guess) => {
    await player.store();
    await player.open(LINK);
    await page.keyboard.type(`${guess}\n`);
    await expect(player.box("Player 2 enter a guess")).toBeFocused();
    await page.keyboard.press("ControlOrMeta+z");
    await expect(player.box("Player 2 enter a guess")).toHaveValue("");
    return player.html();
  };
  const [afterRight, afterWrong] = [await pageAfter(first), await pageAfter(20)];
  expect(afterRight).toBe(afterWrong);
  await expect(player.main).not.toContainText(String(first));
});

test("typing is masked until an option says otherwise", async ({ player }) => {
  await player.open(LINK);
  const box = player.box("Player 1 enter a guess");
  await expect(box).toHaveCSS("-webkit-text-security", "disc");
  await expect(box).toHaveAttribute("type", "text");
  await expect(box).toHaveAttribute("autocomplete", "off");
  await player.press("Options");
  await player.dialog.getByLabel("Hide guesses").uncheck();
  await player.press("Save");
  await expect(box).toHaveCSS("-webkit-text-security", "none");
  await expect(player.button("Options")).toBeFocused();
});

test("a switch in Options shows the answer early", async ({ player }) => {
  await player.open(LINK);
  await expect(player.text(`The answer is ${first}.`)).toBeHidden();
  await player.press("Options");
  await player.role("switch", "Show the answer").check();
  await player.press("Close");
  await expect(player.text(`The answer is ${first}.`)).toBeVisible();
  await player.press("Share");
  await expect(player.dialog).toContainText("The answer is shown");
});

test("a held Enter makes one move, and Enter while composing makes none", async ({ player, page }) => {
  await player.open(LINK);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Input.imeSetComposition", { text: "５１", selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press("Enter");
  await expect(player.box("Player 1 enter a guess")).toHaveValue("５１");
  await cdp.send("Input.insertText", { text: "５１" });
  await page.keyboard.type("\n20");
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(player.text("Player 1 wins the round!")).toBeVisible();
});

test("typing never outruns the focus, however slow the draw", async ({ player, page }) => {
  await player.open(`${LINK}&target=9`);
  // Every draw now seems slow, so Yew puts its effects off until the clock moves.
  await page.evaluate(() => {
    const { now } = Date;
    let lag = 0;
    Date.now = () => now() + (lag += 20);
  });
  const rounds = OTTER.counts.slice(0, 3).map((count) => `9\b${count}\n20\n`);
  const names = { "\n": "Enter", "\b": "Backspace" };
  for (const key of rounds.join(" ")) await page.keyboard.press(names[key] ?? key);
  await expect(player.text("3 to 0")).toBeHidden();
  await player.wait(1_000);
  await expect(player.text("3 to 0")).toBeVisible();
});

test("options check their values, keep what was typed, and ask before discarding", async ({ player, page }) => {
  await player.open("#/asterisks");
  await player.round(20, 20);
  await player.press("Options");
  await player.box("Player 1’s name").fill("<b>x</b>");
  await player.dialog.getByText("Custom").click();
  await player.box("Minimum").fill("7");
  await player.enter("Maximum", "201");
  await expect(player.dialog.locator(":focus")).toHaveText("The maximum must be from 1 to 200.");
  await expect(player.box("Minimum")).toHaveValue("7");
  await player.enter("Maximum", "8");
  await player.press("Cancel");
  await expect(player.box("Maximum")).toHaveValue("8");
  await player.press("Save", "Discard it");
  await expect(player.text("Counts 7 to 8 · Rows of 8 · First to 2")).toBeVisible();
  await expect(player.box("<b>x</b> enter a guess")).toBeFocused();
  await expect(page.getByText("x", { exact: true })).toHaveCount(0);
  await player.press("Back to classic");
  await expect(player.text("Counts 20 to 63 · Rows of 8 · First to 2")).toBeVisible();
});

test("a flash ends in its time, and is cut short by a reload or a walk to another screen", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter&flash=2000&layout=scatter&win=closest&target=9");
  const leavings = [
    () => player.wait(2_000),
    () => page.reload(),
    () =>
      page
        .getByRole("link", { name: "Home" })
        .click()
        .then(() => page.goBack()),
  ];
  for (const [round, leave] of leavings.entries()) {
    const count = OTTER.counts[round];
    await expect(player.asterisks).toHaveCount(0);
    await player.flash();
    await player.wait(1_900);
    await expect(player.asterisks).toHaveCount(count);
    await leave();
    await expect(player.text(round === 0 ? "How many did you see?" : "Look again")).toBeVisible();
    await expect(player.asterisks).toHaveCount(0);
    await player.round(count - 1, count + 2);
    await expect(player.asterisks).toHaveCount(count);
    await expect(player.text(`${round + 1} to 0`)).toBeVisible();
    await player.press("Next round");
  }
});

test("each preset is one tap in Options", async ({ player }) => {
  await player.open("#/asterisks");
  for (const [name, rules] of [
    ["Little ones", "Counts 1 to 10 · Ten-frames · First to 2"],
    ["Quick eyes", "Counts 20 to 63 · Scatter · Flash 2 s · Closest wins · First to 2"],
    ["Whole class", "Counts 5 to 30 · Ten-frames · Flash 3 s · A whole class"],
  ]) {
    await player.preset(name);
    await player.reload();
    await expect(player.text(rules)).toBeVisible();
  }
});

test("practice ends in a chart, and reaches the statistics", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter&min=20&max=40&mode=practice");
  await player.practise(() => 40);
  await expect(player.main).toContainText(/your guesses were off by [\d.]+%. You tend to guess too many/);
  await expect(page.getByRole("img", { name: "Chart: Your guesses against the truth" })).toBeVisible();
  await player.text("Show as a table").click();
  await expect(page.getByRole("table").getByRole("row")).toHaveCount(11);
  await player.open("#/stats");
  await expect(page.getByRole("img", { name: "Chart: How far off you were, each time" })).toBeVisible();
});

test("a presenter runs a room on single keys, in full screen", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter&mode=class&flash=1000");
  await player.press("Full screen");
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  for (const key of ["f", "a"]) {
    await page.keyboard.press(key);
    await player.wait(500);
    await expect(player.asterisks).toHaveCount(first);
    await player.wait(1_000);
    await expect(player.asterisks).toHaveCount(0);
  }
  await player.press("Share", "Close");
  await page.keyboard.press("r");
  await expect(player.text(`The answer is ${first}.`)).toBeVisible();
  for (const key of ["n", "PageDown", "PageDown"]) await player.key(key);
  await expect(player.text(`The answer is ${second}.`)).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveCount(0);
});

test("a presenter can hold a flash up, and regroup it", async ({ player }) => {
  await player.open("#/asterisks?seed=otter&mode=class&flash=500");
  await player.press("Hold", "Regroup", "Tens");
  await player.wait(5_000);
  await expect(player.asterisks).toHaveCount(first);
  await expect(player.role("list", "The asterisks").getByRole("listitem")).toHaveCount(6);
  await player.press("Hold");
  await expect(player.asterisks).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("all of the largest flash is in view", async ({ player }) => {
    await player.open("#/asterisks?min=200&max=200&flash=10000");
    await player.flash();
    for (const mark of [player.asterisks.first(), player.asterisks.last()]) await expect(mark).toBeInViewport();
  });

  test("asterisks stand 8 to a row", async ({ player }) => {
    await player.open(LINK);
    const tops = await player.asterisks.evaluateAll((marks) => marks.map((mark) => mark.getBoundingClientRect().top));
    const rows = [...new Set(tops)].map((top) => tops.filter((other) => other === top).length);
    expect(rows).toEqual([8, 8, 8, 8, 8, 8, 3]);
  });
});
