import { fixture } from "../player.js";
import { FITS, lookAtStatistics, lookInDialog } from "./steps.js";

const TYPED = ["Monday", "Mia", "Leo", "Sam", "Dad", "Robin", "Billy", "Red", 'Zoë "2"'];

/** A saved file, with whatever people typed into it in the page's language. */
const saved = (player, name) =>
  TYPED.reduce(
    (text, typed) => text.replaceAll(JSON.stringify(typed), JSON.stringify(player.say(typed))),
    fixture(name),
  );

async function pages(player, look) {
  await player.open();
  await look("home", FITS);
  await lookAtStatistics(player, look, "stats-empty");
  await player.open("#/guess?min=9&max=3");
  await look("bad-link");
  await player.store(saved(player, "save-format-1.json").slice(0, -200));
  await player.open("#/settings");
  await look("settings-with-notice");
  await player.press("Dismiss");
  await player.import(saved(player, "save-format-2.json"));
  await look("import");
  await player.dialog.getByRole("button", { name: player.say("Import"), exact: true }).click();
  await lookInDialog(player, look, "Erase", "erase");
  await player.open("#/saved");
  await look("saved");
  await player.open("#/");
  await look("home-carry-on", FITS);
}

export const chapters = [{ title: "home and the plain pages", walk: pages }];
