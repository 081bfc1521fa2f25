// Plays Face-off by counting the marks.
export const answers = (player, seat) => player.page.locator(".half").nth(seat).getByRole("button");

/** Waits out the cue, and returns the place of the right answer. */
export async function showMarks(player) {
  await player.page.locator(".cue").waitFor();
  await player.wait(500);
  await player.asterisks.first().waitFor();
  const count = await player.asterisks.count();
  const choices = await answers(player, 0).locator("b").allTextContents();
  const distances = choices.map((choice) => Math.abs(choice.normalize("NFKC") - count));
  return distances.indexOf(Math.min(...distances));
}

/** From a cue to the next, with a point for this seat. */
export async function score(player, seat) {
  const right = await showMarks(player);
  await player.page.keyboard.press(["asd", "jkl"][seat][right]);
  await player.page.locator(".half .tick").first().waitFor();
  await player.wait(1_600);
}
