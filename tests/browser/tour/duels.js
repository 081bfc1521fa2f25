import { FITS, lookAtStatistics, lookInDialog } from "./steps.js";

async function type(player, ...numbers) {
  for (const number of numbers) {
    await player.main.getByRole("textbox").fill(String(number));
    await player.key("Enter");
  }
}

async function duels(player, look, name) {
  await player.open("#/guess?seed=otter&mode=duel");
  await player.main.getByRole("button").first().click();
  await player.page.keyboard.type(name ?? player.say("Sam"));
  await look("duel-renaming", FITS);
  await player.key("Enter");
  await lookInDialog(player, look, "Options", "guess-duel-options", "Custom");
  await player.press("Choose each other’s number");
  await look("guess-duel-hiding", FITS);
  await type(player, 30, 70, 50, 50, 70);
  await look("guess-duel-last-guess", FITS);
  await type(player, 20);
  await look("guess-duel-round", FITS);
  await player.press("Next round");
  await type(player, 30, 70, 1, 30);
  await look("guess-duel-won", FITS);

  await player.open("#/lotto?seed=otter&mode=duel");
  // Its controls are faded at first, as it comes straight after a press.
  await player.wait(600);
  await look("lotto-duel-start", FITS);
  await type(player, "4 13 21 27 35 43");
  await player.press("Done", "4", "9");
  await look("lotto-duel-picking", FITS);
  await type(player, "1 2 3 4 50 51");
  await player.press("Draw");
  await look("lotto-duel-round", FITS);
  await player.press("Same numbers");
  await look("lotto-duel-further-balls");
  await lookInDialog(player, look, "Clear the games won", "clear-games-won");
  await lookAtStatistics(player, look, "duel-stats");
}

export const chapters = [{ title: "the games for two", walk: duels, hasNames: true }];
