import { score, showMarks } from "../face-off.js";
import { FITS, lookAtStatistics, lookInDialog } from "./steps.js";

async function faceOff(player, look) {
  await player.open("#/face-off?seed=otter");
  await look("face-off-start", FITS);
  await lookInDialog(player, look, "How to play", "face-off-help");
  await player.press("Start");
  for (const seat of [0, 1, 0, 0, 0]) await score(player, seat);
  const right = await showMarks(player);
  await look("face-off-asking", FITS);
  await player.page.keyboard.press("jkl"[(right + 1) % 3]);
  await look("face-off-answered", FITS);
  await player.wait(1_600);
  for (const seat of [0, 0]) await score(player, seat);
  await player.wait(600);
  await look("face-off-won", FITS);
  await lookAtStatistics(player, look, "face-off-stats");
}

/** The players sit the other way than suits each screen. */
async function switchedSeats(player, look) {
  await player.open("#/face-off?seed=otter");
  await player.press(/^Sit /, "Start");
  for (const seat of [0, 1, 0, 0, 0, 0, 0]) await score(player, seat);
  const right = await showMarks(player);
  await look("face-off-switched", FITS);
  await player.page.keyboard.press("asd"[right]);
  await player.wait(2_200);
  await look("face-off-switched-won", FITS);
}

export const chapters = [
  { title: "Face-off", walk: faceOff },
  { title: "Face-off with the seats switched", walk: switchedSeats },
];
