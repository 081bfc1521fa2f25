import { lotto, quickEyes } from "../match.js";
import { FITS, lookAtStatistics, lookInDialog } from "./steps.js";

async function match(player, look) {
  const tap = (control) => player.click(control);
  await player.open("#/match?seed=otter");
  await look("match-start", FITS);
  await player.press("Pass over");
  await look("match-guessing", FITS);
  await lookInDialog(player, look, "How to play", "match-help");
  await player.press("Pass over");
  await lotto(player, tap);
  await look("match-lotto-won");
  const winner = await player.page.locator(".games-so-far .player-two").count();
  await player.press("Next game");
  await quickEyes(player, tap, winner);
  await look("match-quick-eyes-won", FITS);
  await player.press("Next game", "Pass over");
  await quickEyes(player, tap, winner);
  await player.press("Next");
  await look("match-champion", FITS);
  await lookAtStatistics(player, look, "match-stats");
}

export const chapters = [{ title: "a match", walk: match }];
