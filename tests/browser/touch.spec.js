import { OTTER, SIZES } from "./player.js";
import { expect, test, WITH_MOTION } from "./test.js";

test.use(WITH_MOTION);

test.use(SIZES.phone);

/** Taps a button once, or several times on one spot, a second after whatever came before. */
async function tap(player, name, taps = 1) {
  const { x, y, width, height } = await player.button(String(name)).boundingBox();
  await player.wait(1_000);
  for (let done = 0; done < taps; done++) {
    if (done > 0) await player.wait(120);
    await player.page.touchscreen.tap(x + width / 2, y + height / 2);
  }
}

test("Asterisks by keypad, with every button double-tapped", async ({ player }) => {
  await player.open("#/asterisks?seed=otter");
  await expect(player.box("Player 1 enter a guess")).toHaveAttribute("inputmode", "none");
  for (const count of OTTER.counts.slice(0, 2)) {
    for (const key of [9, "Delete", ...String(count)]) await tap(player, key);
    await expect(player.box("Player 1 enter a guess")).toBeFocused();
    await tap(player, "Guess", 2);
    await expect(player.main).not.toContainText("Type a number first.");
    await tap(player, 2, 2);
    await expect(player.box("Player 2 enter a guess")).toHaveValue("22");
    await tap(player, "Guess", 2);
    await expect(player.text("Player 1 wins the round!")).toBeVisible();
    await tap(player, count === OTTER.counts[0] ? "Next round" : "Rematch", 2);
    await expect(player.box("Player 1 enter a guess")).toHaveValue("");
  }
  await expect(player.text("Last game, 2 to 0: Player 1 wins the game!")).toBeVisible();
});

test("Guess the number by keypad, below zero", async ({ player }) => {
  await player.open("#/guess?min=-3&max=-3");
  for (const key of ["Start", 3, "Guess", "Minus", 3]) await tap(player, key);
  await tap(player, "Guess", 2);
  await expect(player.text("Player, you guessed my number in 1 try. Congratulations!")).toBeVisible();
  await tap(player, "Play again");
  await expect(player.text("5 tries left")).toBeVisible();
});

test("Super Lotto by touch, where a double tap picks once and draws once", async ({ player }) => {
  await player.open("#/lotto?seed=otter");
  for (const ball of [4, 13, 21, 1, 2, 3]) await tap(player, ball, 2);
  await tap(player, "Draw", 2);
  await expect(player.items("Drawn numbers")).toHaveCount(0);
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.land();
  await expect(player.text("You win $5.00!")).toBeVisible();
  await expect(player.figure("Tickets")).toHaveText("1");
  await tap(player, "Same numbers", 5);
  await expect(player.figure("Tickets")).toHaveText("6");
  await expect(player.button("Same numbers")).toHaveCSS("touch-action", "manipulation");
  await tap(player, "New numbers", 2);
  await expect(player.items("Your numbers")).toHaveCount(0);
});

test("in the masked box the keypad works at the end, wherever a tap left the caret", async ({ player }) => {
  await player.open("#/asterisks?seed=otter");
  const box = player.box("Player 1 enter a guess");
  await tap(player, 5);
  await player.wait(1_000);
  await box.tap({ position: { x: 10, y: 20 } });
  await tap(player, 1);
  await expect(box).toHaveValue("51");
});

test("custom rules have number keyboards, a way below zero, and refusals beside them", async ({ player }) => {
  await player.hunt("#/guess");
  await player.press("Options");
  await player.dialog.getByText("Custom").click();
  for (const name of ["Minimum", "Maximum", "Tries"])
    await expect(player.box(name)).toHaveAttribute("inputmode", "numeric");
  await player.box("Minimum").fill("5");
  await player.press("Change the sign: Minimum");
  await expect(player.box("Minimum")).toHaveValue("-5");
  await player.box("Tries").fill("99");
  await player.dialog.getByText("Custom").click();
  await player.press("Save");
  const refusal = player.dialog.getByText("The number of tries must be from 1 to 50.");
  await expect(player.box("Tries")).toHaveAttribute("aria-invalid", "true");
  await expect(refusal).toBeInViewport();
  const distance = async () => (await refusal.boundingBox()).y - (await player.box("Tries").boundingBox()).y;
  await expect.poll(distance).toBeLessThan(70);
});
