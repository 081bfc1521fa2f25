import { FITS, lookAtStatistics, lookInDialog } from "./steps.js";

async function lotto(player, look) {
  await player.open("#/lotto?seed=otter");
  await player.press("4", "13", "21");
  await player.enter("Type your numbers", "3 11 19 27 35 03");
  await look("lotto-picking", FITS);
  await player.enter("Type your numbers", "4 13 21 27 35 43");
  await player.press("Draw");
  await look("lotto-drawn", FITS);
  await player.press("Same numbers");
  await look("lotto-lost", FITS);
  await player.press("Draw until I win");
  await look("lotto-run", FITS);
  await lookInDialog(player, look, "How to play", "lotto-help");
  await lookAtStatistics(player, look, "lotto-stats");
}

export const chapters = [{ title: "Super Lotto", walk: lotto }];
