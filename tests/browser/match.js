// Plays a match's games as two quick players would. `tap` presses a control.
import { answers, showMarks } from "./face-off.js";

const isWon = async (player) => (await player.page.locator(".next-game").count()) > 0;

async function type(player, tap, number) {
  const box = player.main.getByRole("textbox");
  if (!(await player.page.locator(".keypad").count())) await box.fill(String(number));
  else if ((await box.inputValue()) !== String(number))
    for (const digit of String(number)) await tap(player.page.locator(".keypad button").nth((Number(digit) + 9) % 10));
  await tap(player.main.locator("[type=submit]"));
}

/** Both press at every question. The loser takes four of the rounds. */
export async function faceOff(player, tap, winner) {
  await tap(player.button("Start"));
  for (let round = 0; round < 11; round++) {
    const [right, first] = [await showMarks(player), round < 4 ? 1 - winner : winner];
    for (const seat of [first, 1 - first]) await tap(answers(player, seat).nth(right));
    await player.page.locator(".half .tick").first().waitFor();
    await player.wait(1_600);
  }
}

/** Both halve what is left. A tied round is played again. */
export async function guessing(player, tap) {
  while (!(await isWon(player))) {
    const hunt = player.page.locator(".own-hunt.lit");
    if (await hunt.count()) {
      const left = (await hunt.locator("p > span").textContent()).normalize("NFKC").match(/\d+/g).map(Number);
      await type(player, tap, Math.floor((left[0] + left.at(-1)) / 2));
    } else await tap(player.button("Next round"));
  }
}

export async function lotto(player, tap) {
  for (const name of ["Quick pick", "Done", "Quick pick", "Draw"]) await tap(player.button(name));
  while (!(await isWon(player))) {
    if (await player.button("Same numbers").count()) await tap(player.button("Same numbers"));
    else await player.wait(500);
  }
}

/** It goes to three rounds. */
export async function quickEyes(player, tap, winner) {
  for (const closer of [1 - winner, winner, winner]) {
    await tap(player.button("Ready"));
    await player.wait(500);
    await player.asterisks.first().waitFor();
    const count = await player.asterisks.count();
    for (const seat of [0, 1]) await type(player, tap, seat === closer ? count : count === 20 ? 21 : count - 1);
    if (!(await isWon(player))) await tap(player.button("Next round"));
  }
}
