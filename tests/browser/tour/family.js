import { answer, gather, takeTurn } from "../family.js";
import { FITS, lookAtStatistics, lookInDialog } from "./steps.js";

async function family(player, look, name) {
  await player.open("#/family");
  await look("family-empty", FITS);
  await lookInDialog(player, look, "Add a player", "family-add");
  const players = [
    [name || "Mia", "Just starting"],
    ["Leo", "Counts to 10"],
    ["Sam", "Counts to 100"],
    ["Dad", "Grown-up"],
  ];
  await gather(player, players);
  await look("family-lobby", FITS);
  await lookInDialog(player, look, "Change Leo", "family-change");
  await player.press("Start");
  await look("family-ready", FITS);
  for (let turn = 0; turn < 7; turn++) {
    await player.flash();
    if (turn === 0) await player.asterisks.first().click();
    if (turn !== 1 && turn !== 4) await look(`family-question-${turn}`, FITS);
    await answer(player, turn % 4 === 1);
    if (turn !== 1 && turn !== 4) await look(`family-answered-${turn}`, FITS);
  }
  for (let turn = 7; turn < 32; turn++) await takeTurn(player, turn % 4 === 1 || turn % 3 > 0);
  await look("family-won", FITS);
  await player.press("Change players", "Leo", "Sam", "Dad");
  await player.role("switch", "Together").check();
  await player.role("switch", "Sound").click();
  await player.press("Start");
  await look("family-together", FITS);
  for (let turn = 0; turn < 5; turn++) await takeTurn(player);
  await look("family-goal", FITS);
  await player.press("Stop here");
  await player.reload();
  await look("family-returning", FITS);
  await lookAtStatistics(player, look, "family-stats");
}

async function seats(player, look) {
  await player.open("#/family");
  await player.press("Star");
  await look("family-starting-point", FITS);
  await player.press("Add a player");
  await player.role("radio", "Moon").check();
  await player.press("Add");
  await player.press("Moon");
  await look("family-other-players");
}

export const chapters = [
  { title: "the family game", walk: family, hasNames: true },
  { title: "the family's table", walk: seats },
];
