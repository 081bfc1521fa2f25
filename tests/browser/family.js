// Playing the family game, for the tour and the tests.

/** Each player is a name and a starting point. All of them are tapped to play. */
export async function gather(player, players, hash = "#/family?seed=otter") {
  await player.open(hash);
  for (const [name, start] of players) {
    await player.press("Add a player");
    await player.box("Name").fill(player.say(name));
    await player.role("radio", start).check();
    await player.press("Add", name);
  }
}

export const answers = (player) => player.role("group", "Answers").getByRole("button");

/** Answers what is on show, by counting its marks. */
export async function answer(player, rightly = true) {
  await answers(player).first().waitFor();
  const right = await player.page.evaluate(() => {
    const counts = [...document.querySelectorAll(".side")].map((side) => side.querySelectorAll("[data-testid]").length);
    if (counts.length > 1) return Number(counts[1] > counts[0]);
    const choices = [...document.querySelectorAll(".choices b")].map((each) =>
      Number(each.textContent.normalize("NFKC")),
    );
    const distances = choices.map((choice) => Math.abs(choice - counts[0]));
    return distances.indexOf(Math.min(...distances));
  });
  await answers(player)
    .nth(rightly ? right : Number(!right))
    .click();
}

/** From "Ready" to the next player's. */
export async function takeTurn(player, rightly = true) {
  await player.press("Ready");
  await answer(player, rightly);
  await player.press("Next");
}

/** Keeps a flash up however slow the machine is, until the page is loaded again. */
export const holdFlashes = ({ page }) =>
  page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms >= 500 ? 1e8 : ms);
  });
