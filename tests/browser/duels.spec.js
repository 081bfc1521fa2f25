import { OTTER, SIZES } from "./player.js";
import { expect, expectBalls, test, WITH_MOTION } from "./test.js";

test.use(WITH_MOTION);

const otherGames = (player) => player.role("navigation", "Play another game").getByRole("link");

async function winAsterisks(player, one, two) {
  for (const [round, count] of OTTER.counts.slice(0, 2).entries()) {
    if (round > 0) await player.press("Next round");
    await player.enter(`${one} enter a guess`, count);
    await player.enter(`${two} enter a guess`, 20);
  }
}

test("an evening: one pair plays three games, and the tally follows the person", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter");
  await player.rename("Player 1", "Sam");
  await player.rename("Player 2", "Jo");
  await winAsterisks(player, "Sam", "Jo");
  await expect(player.text("Sam 1, Jo 0")).toBeVisible();
  await player.wait(6_000);
  await expect(player.text("0 to 0")).toBeVisible();
  await expect(otherGames(player)).toHaveText(["Guess the number", "Super Lotto", "Face-off"]);

  await otherGames(player).first().click();
  await player.press("Choose each other’s number");
  await expect(player.box("Sam, hide a number for Jo")).toHaveCSS("-webkit-text-security", "disc");
  await page.keyboard.type("30\n70\n50\n30\n");
  await expect(player.text("Jo wins the round!")).toBeVisible();
  await player.key("Enter");
  await expect(player.box("Jo, hide a number for Sam")).toBeFocused();
  await page.keyboard.type("5\n6\n6\n");
  await player.reload();
  await page.keyboard.type("9\n");
  await expect(player.text("Jo wins the game!")).toBeVisible();
  await expect(player.button("Rematch")).toBeFocused();
  await expect(otherGames(player)).toHaveText(["Asterisks", "Super Lotto", "Face-off"]);

  await player.rename("Sam", "Kim");
  await player.open("#/lotto?seed=otter&mode=duel");
  await player.enter("Type your numbers", "4 13 21 5 14 33");
  await player.press("Done", "Quick pick");
  await player.draw();
  for (const text of ["You win $5.00!", "Our schools WIN.", "Kim wins the round!"])
    await expect(player.text(text)).toBeVisible();
  await player.press("Same numbers");
  await expect(player.text("Kim 1, Jo 1")).toBeVisible();
  await player.land();
  await expect(player.text("Kim 2, Jo 1")).toBeVisible();

  await player.press("Clear the games won", "Clear");
  await expect(player.text("Games won")).toBeHidden();
  await player.open("#/stats");
  for (const name of ["Sam", "Jo", "Kim"]) await expect(player.figure(name)).toHaveText("1");
});

test("in Asterisks the other games are offered until the rematch's first guess", async ({ player }) => {
  await player.open("#/asterisks?seed=otter");
  await winAsterisks(player, "Player 1", "Player 2");
  await expect(player.text("Player 1: 1, Player 2: 0")).toBeVisible();
  await otherGames(player).last().focus();
  await player.wait(6_000);
  await expect(player.text("0 to 0")).toBeVisible();
  await expect(otherGames(player).last()).toBeFocused();
  await player.enter("Player 1 enter a guess", 20);
  await expect(otherGames(player)).toHaveCount(0);

  await player.open("#/asterisks?seed=otter&only=1&target=1");
  await player.round(OTTER.counts[0], 20);
  await expect(player.text("Player 1 wins the game!")).toBeVisible();
  await expect(player.main.getByRole("link")).toHaveCount(0);
});

test("a name is changed in place: kept on leaving, dropped on Escape, refused by cause", async ({ player, page }) => {
  await player.open("#/guess?mode=duel");
  await player.box("Player 1 enter a guess").fill("5");
  await player.press("Rename Player 1");
  await page.keyboard.type("Sam");
  await player.box("Player 1 enter a guess").click();
  await expect(player.box("Sam enter a guess")).toHaveValue("5");

  await player.rename("Player 2", "x".repeat(41));
  await expect(player.live).toContainText("40 characters");
  await expect(player.box("Player 2’s name")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.button("Rename Player 2")).toBeVisible();
  await expect(player.box("Sam enter a guess")).toBeFocused();

  await player.press("Rename Player 2");
  await page.keyboard.type("Jo");
  await player.reload();
  await expect(player.button("Rename Jo")).toBeVisible();
});

test("typing the other's name swaps the two with their wins, and a tap elsewhere drops a refused one", async ({
  player,
  page,
}) => {
  await player.open("#/asterisks?seed=otter");
  await player.rename("Player 1", "Sam");
  await player.rename("Player 2", "Jo");
  await winAsterisks(player, "Sam", "Jo");
  await player.open("#/guess?mode=duel");
  await player.rename("Sam", "Jo");
  await expect(player.text("Jo 0, Sam 1")).toBeVisible();
  await player.rename("Jo", "x".repeat(41));
  await page.locator(".score").click();
  await expect(player.button("Rename Jo")).toBeVisible();
});

test("a name that is being typed keeps the focus when the rematch starts", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter");
  await winAsterisks(player, "Player 1", "Player 2");
  await player.press("Rename Player 2");
  await page.keyboard.type("J");
  await player.wait(6_000);
  await expect(player.text("0 to 0")).toBeVisible();
  await page.keyboard.type("o\n");
  await expect(player.button("Rename Jo")).toBeVisible();
});

test("nothing in the page depends on a hidden secret", async ({ player, page }) => {
  const pageAfter = async (typed) => {
    await player.store();
    await player.open("#/guess?seed=otter&mode=duel");
    await player.press("Choose each other’s number");
    await page.keyboard.type(typed);
    await page.keyboard.press("ControlOrMeta+z");
    await expect(player.box("Player 1 enter a guess")).toHaveValue("");
    return player.html();
  };
  const [one, other] = [await pageAfter("12\n34\n"), await pageAfter("56\n78\n")];
  expect(one).toBe(other);
});

test("a shared duel deals the same on another device", async ({ player, otherDevice }) => {
  await player.open("#/guess?seed=otter&mode=duel");
  const friend = await otherDevice(await player.share());
  await friend.open();
  for (const [seat, secret] of OTTER.duel_secrets[0].entries())
    await friend.enter(`Player ${seat + 1} enter a guess`, secret);
  await expect(friend.text("No one wins!")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("level tickets are parted by further balls, and the same ticket twice is refused", async ({ player }) => {
    const [seventh] = OTTER.orders[0].slice(6);
    await player.open("#/lotto?seed=otter&mode=duel");
    await player.enter("Type your numbers", "1 2 3 5 6 7");
    await player.press("Done");
    await player.enter("Type your numbers", "7 6 5 3 2 1");
    await player.press("Draw");
    await expect(player.text("The two tickets are the same. Change a number.")).toBeVisible();
    await player.press("7", String(seventh));
    await player.draw();
    await expect(player.live).toContainText("It is a tie so far.");
    await player.land(2);
    await expectBalls(player, "Extra balls, which pay nothing", [seventh]);
    await expect(player.text("Player 2 wins the round!")).toBeVisible();
    await expect(player.text("Spent $2, won $0")).toHaveCount(2);
  });
});
