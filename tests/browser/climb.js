// Playing Climb, for the tour and the tests.
import { answer } from "./family.js";

const CUE_MS = 500;
const RIGHT_ANSWER_MS = 800;

/** From the start of one question to the start of the next. */
export async function stepUp(player, steps = 1) {
  for (let step = 0; step < steps; step++) {
    await player.wait(CUE_MS);
    await answer(player);
    await player.wait(RIGHT_ANSWER_MS);
  }
}

export async function miss(player, times = 1) {
  for (let time = 0; time < times; time++) {
    await player.wait(CUE_MS);
    await answer(player, false);
    await player.press("Next");
  }
}
