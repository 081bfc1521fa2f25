// One slip never costs a result, and keys always work.
import { OTTER } from "./player.js";
import { expect, test } from "./test.js";

test("a double Enter skips no reveal, review, chart or draw", async ({ player }) => {
  await player.open("#/asterisks?seed=otter");
  await player.enter("Player 1 enter a guess", 20);
  await player.box("Player 2 enter a guess").fill("21");
  await player.doublePress("Enter");
  await expect(player.text("No one wins!")).toBeVisible();
  await player.key("Enter");
  await expect(player.asterisks).toHaveCount(OTTER.counts[1]);

  await player.hunt();
  await player.box("What is your guess?").fill("42");
  await player.doublePress("Enter");
  await expect(player.main).toContainText("Congratulations!");

  await player.open("#/asterisks?seed=otter&mode=practice");
  for (let round = 1; round < 10; round++) {
    await player.enter("How many asterisks?", 40);
    await player.press("Next round");
  }
  await player.box("How many asterisks?").fill("40");
  await player.doublePress("Enter");
  await expect(player.main).toContainText("your guesses were off by");

  await player.open("#/lotto");
  await player.press("Quick pick");
  await player.doublePress("Enter");
  await expect(player.figure("Tickets")).toHaveText("1");
});

test("a double Page Down takes one step", async ({ player }) => {
  await player.open("#/asterisks?seed=otter&mode=class");
  await player.doublePress("PageDown");
  await expect(player.text(`The answer is ${OTTER.counts[0]}.`)).toBeVisible();
  await player.key("PageDown");
  await expect(player.text("Round 2")).toBeVisible();
});

test("Stop, pressed just as a run ends, leaves the result", async ({ player, page }) => {
  await player.open("#/lab?price=2");
  await player.press("A million");
  await expect(player.live).toContainText("Spent");
  const address = page.url();
  await player.button("Run").click({ force: true });
  await player.wait(1_000);
  await expect(player.button("Run")).toBeEnabled();
  await expect(player.live).toHaveText(/^Played/);
  await expect(page).toHaveURL(address);
});

test("a lab result outlasts a reload, Back and Forward, with no worker started", async ({ player, page }) => {
  await player.open("#/lab?price=2");
  await player.press("A million");
  await player.labEnded();
  const observed = await player.observed();
  page.on("worker", () => expect("a worker").toBe("none"));
  await page.goBack();
  await expect(player.role("table", "Results")).toBeHidden();
  await page.goForward();
  await expect.poll(() => player.observed()).toEqual(observed);
  await player.reload();
  await expect.poll(() => player.observed()).toEqual(observed);
});

test("“That’s it!” can be taken back", async ({ player }) => {
  await player.hunt("#/guess?mode=reverse");
  await player.press("That’s it!", "Take back “50 is right”");
  await expect(player.text("My guess is 50.")).toBeVisible();
});

test("names are kept however Options is closed, and one name twice is refused", async ({ player, page }) => {
  await player.open("#/asterisks");
  const closings = [() => player.press("Close"), () => page.keyboard.press("Escape"), () => page.goBack()];
  for (const [place, close] of closings.entries()) {
    await player.press("Options");
    await player.box("Player 1’s name").fill(`Name ${place}`);
    await close();
    await expect(player.dialog).toBeHidden();
    await expect(player.box(`Name ${place} enter a guess`)).toBeVisible();
  }
  await player.press("Options");
  await player.enter("Player 2’s name", "name 2");
  await expect(player.dialog).toContainText("The two players need different names.");
});

test("Back closes one dialog at a time, and after a dialog still leaves in one press", async ({ player, page }) => {
  await player.open();
  await player.role("link", "Two players").first().click();
  await player.round(20, 20);
  await player.press("Options", "New game");
  for (const open of [1, 0]) {
    await page.goBack();
    await expect(page.getByRole("dialog", { includeHidden: true })).toHaveCount(open);
  }
  await player.press("How to play", "Close");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Hunch" })).toBeVisible();
  await page.goForward();
  await expect(player.text("No one wins!")).toBeVisible();
});

test("Options keeps custom rules, and “The computer guesses” takes the typed range", async ({ player }) => {
  await player.hunt("#/guess");
  await player.press("Options");
  await player.dialog.getByText("Custom").click();
  await player.box("Maximum").fill("30");
  await player.role("button", /^The computer guesses/).click();
  await expect(player.text("My guess is 15.")).toBeVisible();
  await player.press("Back to classic");
  await player.box("What is your guess?").fill("7");
  await player.press("Options", "New game");
  await expect(player.box("What is your guess?")).toHaveValue("");
  await player.press("Hint");
  await expect(player.text("With a hint, this game does not count in Statistics.")).toBeVisible();
  await player.preset("Your own rules");
  await expect(player.text("My guess is 15.")).toBeVisible();
});

test("keys work after a stray click or closing help", async ({ player, page }) => {
  const strays = [
    () => player.asterisks.first().click(),
    () => player.role("switch", "Sound").click(),
    () => page.mouse.click(3, 400),
    () => player.press("How to play", "Close"),
  ];
  for (const [place, stray] of strays.entries()) {
    await player.open(`#/asterisks?seed=${place}`);
    await stray();
    await page.keyboard.type("33\n");
    await expect(player.box("Player 2 enter a guess")).toBeFocused();
    await player.open(`#/asterisks?seed=${place}&mode=class`);
    await stray();
    await page.keyboard.press("n");
    await expect(player.text("Round 2")).toBeVisible();
  }
});

test("a presenter's keys work on a Cyrillic or a Greek layout", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter&mode=class");
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key: "т", code: "KeyN" });
  await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ρ", code: "KeyR" });
  await expect(player.text(`The answer is ${OTTER.counts[1]}.`)).toBeVisible();
});
