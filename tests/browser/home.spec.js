import { SIZES } from "./player.js";
import { expect, test } from "./test.js";

const way = (player, game, name) => player.role("region", game).getByRole("link", { name });

test("each classic game is one tap from playing, alone or as two", async ({ player }) => {
  for (const [game, name, control] of [
    ["Asterisks", "Climb", player.button("Start")],
    ["Asterisks", "Two players", player.box("Player 1 enter a guess")],
    ["Guess the number", "One player", player.box("Please enter your name")],
    ["Guess the number", "Two players", player.box("Player 1 enter a guess")],
    ["Super Lotto", "One player", player.role("list", "Prizes")],
    ["Super Lotto", "Two players", player.button("Done")],
  ]) {
    await player.open("#/");
    await way(player, game, name).click();
    await expect(control).toBeVisible();
  }
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("a game that is under way says so, with fourteen links at most and nothing moved", async ({ player, page }) => {
    const places = () =>
      page
        .locator("nav")
        .getByRole("link")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y));
    await player.open("#/");
    const before = await places();
    for (const hash of ["#/asterisks?seed=otter", "#/guess?mode=duel"]) {
      await player.open(hash);
      await player.enter("Player 1 enter a guess", 20);
    }
    await player.open("#/");
    await expect(page.getByText("Under way").filter({ visible: true })).toHaveCount(1);
    await expect(player.role("region", "Guess the number").getByRole("listitem").last()).toContainText("Under way");
    await expect(page.getByRole("link")).toHaveCount(14);
    await expect.poll(places).toEqual(before);
  });
});
