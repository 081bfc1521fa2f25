import { OTTER } from "../player.js";
import { FITS, lookAtStatistics, lookInDialog } from "./steps.js";

const [first, second, third] = OTTER.counts;

async function guess(player, ...guesses) {
  for (const guess of guesses) await player.enter(/enter a guess/, guess);
}

async function asterisks(player, look, name) {
  await player.open("#/asterisks?seed=otter");
  if (name) {
    await player.press("Options");
    await player.box("Player 1’s name").fill(name);
    await player.enter("Player 2’s name", name.replace(/.$/, "M"));
  }
  await look("asterisks-start", FITS);
  await guess(player, first, 99);
  await look("asterisks-refused", FITS);
  await guess(player, 48);
  await look("asterisks-reveal", FITS);
  await lookInDialog(player, look, "Options", "asterisks-options", "Custom");
  await lookInDialog(player, look, "Share", "share");
  await player.press("Next round");
  await guess(player, second, second);
  await look("asterisks-both-right", FITS);
  await player.press("Next round");
  await guess(player, third, 20);
  await look("asterisks-won", FITS);
  await player.press("Rematch");
  await player.press("Options");
  await player.role("switch", "Show the answer").check();
  await player.press("Close");
  await look("asterisks-answer-shown", FITS);

  await player.open("#/asterisks?seed=quick&layout=scatter&flash=10000&win=closest");
  await look("asterisks-ready");
  await player.flash();
  await look("asterisks-scatter");
  await guess(player, 30, 45);
  await look("asterisks-scatter-reveal", FITS);
  await lookAtStatistics(player, look, "asterisks-stats");
}

async function asterisksWays(player, look) {
  await player.open("#/asterisks?seed=frames&min=1&max=10&layout=frames");
  await look("asterisks-frames");
  await player.open("#/asterisks?seed=many&min=200&max=200");
  await look("asterisks-200", FITS);
  await player.open("#/asterisks?seed=class&min=5&max=30&layout=frames&flash=3000&mode=class");
  await player.page.keyboard.press("r");
  await look("asterisks-class");
  await player.page.keyboard.press("g");
  await look("asterisks-regrouped");
  await lookInDialog(player, look, "Share", "share-class", "For a class");
  for (const spread of [9, 7, 3]) {
    await player.open(`#/asterisks?seed=solo${spread}&layout=scatter&mode=practice`);
    await player.practise((count, round) => Math.max(20, count - ((round * 5) % spread)));
  }
  await look("asterisks-practice");
  await lookAtStatistics(player, look, "asterisks-practice-stats");
}

export const chapters = [
  { title: "Asterisks", walk: asterisks, hasNames: true },
  { title: "other ways to play Asterisks", walk: asterisksWays },
];
