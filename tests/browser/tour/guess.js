import { FITS, lookAtStatistics, lookInDialog } from "./steps.js";

async function guess(player, look, name) {
  await player.open("#/guess?seed=billy+293");
  await look("guess-name", FITS);
  await player.enter("Please enter your name", name || player.say("Billy"));
  await look("guess-start", FITS);
  await player.guess(20, 70, 10, 101);
  await look("guess-hunting", FITS);
  await lookInDialog(player, look, "Choose the number", "confirm");
  await lookInDialog(player, look, "Options", "guess-options", "Custom");
  await lookInDialog(player, look, "How to play", "guess-help");
  await player.guess(45);
  await look("guess-won", FITS);
  await player.text("Review your guesses").click();
  await look("guess-review");
  await player.hunt("#/guess?seed=otter");
  await player.guess(90, 10, 60, 70, 30);
  await look("guess-lost", FITS);
  await player.press("Choose the number");
  await look("guess-choosing", FITS);
  await player.hunt("#/guess?seed=otter&secret=2ddfa38ad2");
  await look("guess-chosen", FITS);
  await player.hunt("#/guess?seed=otter&min=-1000000000&max=1000000000&tries=3");
  await player.guess(-999_999_999, 500_000_000);
  await player.press("Hint");
  await look("guess-billions");
  await player.guess(0);
  await look("guess-billions-lost");
  await player.hunt("#/guess?seed=otter&min=1&max=1000000&tries=20");
  await player.guess(500_000, 250_000, 400_000, 450_000, 410_000, 420_000, 415_000);
  await look("guess-zoomed");
  await player.hunt("#/guess?seed=otter&min=1&max=7&mode=reverse");
  await player.press("Too high", "Too low");
  await look("guess-reversed");
  await player.press("Too low");
  await look("guess-conflict");
  await lookAtStatistics(player, look, "guess-stats");
}

export const chapters = [{ title: "Guess the number", walk: guess, hasNames: true }];
