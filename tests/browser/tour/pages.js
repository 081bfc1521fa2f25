import { fixture } from "../player.js";
import { FITS, lookAtStatistics, lookInDialog } from "./steps.js";

async function pages(player, look) {
  await player.open();
  await look("home", FITS);
  await lookAtStatistics(player, look, "stats-empty");
  await player.open("#/guess?min=9&max=3");
  await look("bad-link");
  await player.store(fixture("save-format-1.json").slice(0, -200));
  await player.open("#/settings");
  await look("settings-with-notice");
  await player.press("Dismiss");
  await player.import(fixture("save-format-2.json").replaceAll("Monday", player.say("Monday")));
  await look("import");
  await player.dialog.getByRole("button", { name: player.say("Import"), exact: true }).click();
  await lookInDialog(player, look, "Erase", "erase");
  await player.open("#/saved");
  await look("saved");
  await player.open("#/");
  await look("home-carry-on", FITS);
}

export const chapters = [{ title: "home and the plain pages", walk: pages }];
