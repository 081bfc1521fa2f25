// Playing the family game, for the tour and the tests.

/** Each player is a name and a starting point. Each takes a seat. */
export async function gather(player, players, hash = "#/family?seed=otter") {
  await player.open(hash);
  for (const [name, start] of players) {
    await player.press("Add a player");
    await player.box("Name").fill(player.say(name));
    await player.role("radio", start).check();
    await player.press("Add");
  }
}

export const answers = (player) => player.role("group", "Answers").getByRole("button");

/** Runs in the page. The number of marks in each picture. */
const countsOf = (marks) => [...Map.groupBy(marks, (mark) => mark.closest("svg")).values()].map(({ length }) => length);

/** The button that answers what is on show, found by counting its marks. */
export async function choice(player, rightly = true) {
  const offered = await player.role("group", "Answers").ariaSnapshot();
  const [count, other] = await player.asterisks.evaluateAll(countsOf);
  const choices = [...offered.normalize("NFKC").matchAll(/button "(\d+)"/g)].map(([, choice]) => Number(choice));
  const distances = choices.map((choice) => Math.abs(choice - count));
  const right = other ? Number(other > count) : distances.indexOf(Math.min(...distances));
  return answers(player).nth(rightly ? right : Number(!right));
}

export const answer = async (player, rightly) => player.click(await choice(player, rightly));

/** From "Ready" to the next player's, or to the goal or the end. */
export async function takeTurn(player, rightly = true) {
  await player.flash();
  await answer(player, rightly);
  await player.main.locator(".outcome").waitFor();
  if (await player.button("Next").count()) await player.press("Next");
}
