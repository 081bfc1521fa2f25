import { miss, stepUp } from "../climb.js";
import { answer } from "../family.js";
import { FITS, lookAtStatistics } from "./steps.js";

async function climb(player, look) {
  await player.open("#/climb?seed=otter");
  await look("climb-start", FITS);
  await player.press("Start");
  await stepUp(player, 5);
  await player.wait(500);
  await look("climb-question", FITS);
  await answer(player);
  await look("climb-right", FITS);
  await player.press("Pause");
  await look("climb-paused", FITS);
  await player.press("Go on");
  await miss(player, 3);
  await look("climb-best", FITS);
  await player.flash("Play again");
  await answer(player, false);
  await look("climb-miss", FITS);
  await player.open("#/climb?seed=badger&beat=21");
  await look("climb-challenge", FITS);
  await player.press("Start");
  await miss(player, 3);
  await look("climb-challenge-over", FITS);
  await lookAtStatistics(player, look, "climb-stats");
}

export const chapters = [{ title: "Climb", walk: climb }];
