import { SIZES } from "./player.js";
import { expect, test } from "./test.js";

test("the reference game by keyboard, then a lost one", async ({ player, page }) => {
  await player.open("#/guess?seed=billy+293");
  await expect(player.text("Hello. Welcome to the computer guessing game.")).toBeVisible();
  await page.keyboard.type("Billy\n");
  for (const text of ["Welcome, Billy.", "I am thinking of a number from 0 to 100.", "5 tries left"]) {
    await expect(player.text(text)).toBeVisible();
  }
  await page.keyboard.type("20\n");
  await expect(player.text("Billy, your guess is too low.")).toBeVisible();
  await expect(player.live).toHaveText("20 is too low. 21 to 100 remain. 4 tries left.");
  await page.keyboard.type("101\n");
  await expect(player.text("Billy, you entered a number outside the range. Try again!")).toBeVisible();
  await page.keyboard.type("4.5\n");
  await expect(player.text("Billy, that is not a whole number. Try again!")).toBeVisible();
  await page.keyboard.type("45\n");
  await expect(player.text("Billy, you guessed my number in 2 tries. Congratulations!")).toBeVisible();
  await expect(player.text("80 numbers left")).toBeHidden();

  await expect(player.button("Play again")).toBeFocused();
  await player.key("Enter");
  await page.keyboard.type("0\n0\n");
  await expect(player.text("You already tried 0.")).toBeVisible();
  await page.keyboard.type("0\n0\n0\n");
  await expect(player.main).toContainText(/Sorry, Billy, you lose. The number was \d+\./);
  await player.text("Review your guesses").click();
  await expect(player.text("100 numbers left")).toBeVisible();
  await player.press("How to play");
  await expect(player.dialog).toContainText("30.7%");

  await player.open("#/stats");
  await expect(player.figure("Wins")).toHaveText("1 of 2");
  await expect(player.figure("Most wins in a row")).toHaveText("1");
});

test("a blank name is Player, and a name can be changed to any text", async ({ player }) => {
  await player.hunt("#/guess", "");
  await expect(player.text("Welcome, Player.")).toBeVisible();
  await player.press("Options");
  await player.enter("Your name", "x".repeat(41));
  await expect(player.dialog).toContainText("A name can have at most 40 characters.");
  await player.enter("Your name", "<b>x</b>");
  await expect(player.text("Welcome, <b>x</b>.")).toBeVisible();
});

test("two secrets with the same feedback have the same DOM", async ({ player, page }) => {
  const dealt = async (seed) => {
    await player.hunt(`#/guess?seed=${seed}`);
    await player.reload();
    await player.guess(20, 70);
    await player.press("Hint");
    await expect(player.text("3 tries left")).toBeVisible();
    return player.html();
  };
  const [otter, billy] = [await dealt("otter"), await dealt("billy+293")];
  expect(otter).toBe(billy);

  const chosen = async (secret) => {
    await player.press("Choose the number", "Discard it");
    await expect(player.box("Type the secret number")).toHaveCSS("-webkit-text-security", "disc");
    await player.enter("Type the secret number", secret);
    await expect(player.box("What is your guess?")).toHaveValue("");
    await player.guess(50);
    await expect(player.text("4 tries left")).toBeVisible();
    return player.html();
  };
  const [seven, fortyNine] = [await chosen(7), await chosen(49)];
  expect(seven).toBe(fortyNine);
  await player.guess(49);
  await expect(player.main).toContainText("Congratulations!");
  await player.open("#/stats");
  await expect(page.getByRole("link", { name: "Play Guess the number" })).toBeVisible();
});

test("presets and custom rules are in force at once", async ({ player }) => {
  await player.hunt("#/guess");
  await player.preset("Up to a million");
  await expect(player.text("1 to 1,000,000 · 20 tries")).toBeVisible();
  await player.press("Options");
  await player.dialog.getByText("Custom").click();
  await player.box("Minimum").fill("−5");
  await player.box("Maximum").fill("4");
  await player.enter("Tries", "2");
  await expect(player.text("-5 to 4 · 2 tries")).toBeVisible();
});

test("with the tables turned, a conflict is named and taken back", async ({ player }) => {
  await player.hunt("#/guess?min=1&max=7");
  await player.preset("The computer guesses");
  await player.press("Too high", "Too low", "Too low");
  await expect(player.main).toContainText("You said that 4 is too high and that 3 is too low");
  await player.reload();
  await player.press("Take back “4 is too high”", "Too low");
  await expect(player.main).toContainText("It is the middle of 5 to 7");
  await player.press("That’s it!");
  await expect(player.text("Your number is 6. I found it in 2 tries.")).toBeVisible();
  await expect(player.button("Play again")).toBeFocused();
});

test("New game takes what was typed in Options", async ({ player }) => {
  await player.hunt("#/guess");
  await player.press("Options");
  await player.box("Your name").fill("Robin");
  await player.dialog.getByText("Custom").click();
  await player.box("Maximum").fill("10");
  await player.press("New game");
  for (const text of ["Welcome, Robin.", "I am thinking of a number from 0 to 10."])
    await expect(player.text(text)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("a long hunt keeps its verdict and its keypad in view", async ({ player }) => {
    await player.hunt("#/guess?seed=otter&min=1&max=1000000&tries=20");
    for (let guess = 0; guess < 19; guess++) await player.guess(100_000 + guess);
    await expect(player.text("Billy, your guess is too low.")).toBeInViewport({ ratio: 1 });
    await expect(player.button("0")).toBeInViewport({ ratio: 1 });
  });
});

test("a tap on the number line fills the box, and the last number left is there already", async ({ player, page }) => {
  await player.hunt("#/guess?seed=billy+293");
  await page.locator(".takes-guesses").click();
  await expect(player.box("What is your guess?")).toHaveValue("50");
  await player.guess(44, 46);
  await expect(player.box("What is your guess?")).toHaveValue("45");
});

test("the board stays where it is when Take back appears", async ({ player, page }) => {
  await player.hunt("#/guess?mode=reverse");
  const before = await page.locator(".board").boundingBox();
  await player.press("Too low");
  await expect(player.button(/^Take back/)).toBeVisible();
  await expect.poll(() => page.locator(".board").boundingBox()).toEqual(before);
});
