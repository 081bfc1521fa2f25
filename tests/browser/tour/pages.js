import { fixture } from "../player.js";
import { FITS, lookAtStatistics } from "./steps.js";

async function pages(player, look) {
  await player.open();
  await look("home", FITS);
  await lookAtStatistics(player, look, "stats-empty");
  await player.open("#/guess?min=9&max=3");
  await look("bad-link");
  await player.store(fixture("save-format-1.json").slice(0, -200));
  await player.open("#/settings");
  await look("settings-with-notice");
}

export const chapters = [{ title: "home and the plain pages", walk: pages }];
