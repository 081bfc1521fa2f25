import { OTTER, SIZES } from "./player.js";
import { expect, expectBalls, test, WITH_MOTION } from "./test.js";

test.use(WITH_MOTION);

test("pick, draw and draw again by keyboard", async ({ player, page }) => {
  await player.open("#/lotto?seed=otter");
  await expect(player.main).toContainText("pretend money");
  await expect(page.getByRole("toolbar").locator("[tabindex='0']")).toHaveCount(1);
  // Eleven to a row here: 4, 13, 21, 55, 54 and 1.
  const keys = "Right Right Right _ Down Left Left _ Down Left Left Left _ End _ Left _ Home _";
  for (const key of keys.split(" "))
    await page.keyboard.press({ _: "Space", End: key, Home: key }[key] ?? `Arrow${key}`);
  await expectBalls(player, "Your numbers", [1, 4, 13, 21, 54, 55]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(player.text("No room for 2: that makes seven numbers, six needed.")).toBeVisible();

  await page.keyboard.press("Tab");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await player.land();
  for (const text of ["You matched 4 numbers.", "You win $36.00!"]) await expect(player.text(text)).toBeVisible();
  await expectBalls(player, "Drawn numbers", OTTER.orders[0].slice(0, 6));
  await expect(page.getByRole("list", { name: "Drawn numbers" }).getByRole("img", { name: "matched" })).toHaveCount(4);

  await expect(player.button("Same numbers")).toBeFocused();
  await player.key("Enter");
  await player.land();
  await expect(player.text("Our schools WIN.")).toBeVisible();
  for (const [name, value] of Object.entries({ Tickets: "2", Spent: "$4", Won: "$36", Difference: "+$32" })) {
    await expect(player.figure(name)).toHaveText(value);
  }
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(player.button("1")).toHaveAttribute("aria-pressed", "false");
  await expect(player.items("Your numbers")).toHaveCount(0);
});

test("arrow keys that come faster than renders each move one ball", async ({ player, page }) => {
  await player.open("#/lotto");
  await expect(player.button("1")).toBeFocused();
  await page.evaluate(() => {
    for (let press = 0; press < 3; press++)
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  });
  await expect(player.button("4")).toBeFocused();
});

test("typed numbers fill the ticket, or are refused and kept", async ({ player }) => {
  await player.open("#/lotto");
  await expect(player.button("Draw")).toBeDisabled();
  await player.enter("Type your numbers", "3 11 19 27 35 56");
  await expect(player.text("56 is outside 1 to 55.")).toBeVisible();
  await expect(player.box("Type your numbers")).toHaveValue("3 11 19 27 35 56");
  await player.enter("Type your numbers", "43; 35; 27; 19; 11; 3");
  await expect(player.button("Draw")).toBeFocused();
  await expectBalls(player, "Your numbers", [3, 11, 19, 27, 35, 43]);
  await player.press("Clear");
  await expect(player.items("Your numbers")).toHaveCount(0);
});

test("a double click makes one draw, and the totals can be reset", async ({ player }) => {
  await player.open("#/lotto");
  await player.press("Quick pick");
  await player.button("Draw").dblclick();
  await player.land();
  await expect(player.figure("Tickets")).toHaveText("1");
  await player.draw("Same numbers");
  await expect(player.figure("Tickets")).toHaveText("2");
  await player.press("Reset the totals", "Start again");
  await expect(player.figure("Tickets")).toHaveText("0");
  await player.open("#/stats");
  await expect(player.figure("Tickets")).toHaveText("2");
});

test("Draw takes numbers that were typed but not entered", async ({ player }) => {
  await player.open("#/lotto");
  await player.press("Quick pick");
  await player.box("Type your numbers").fill("1 2 3 4 5 5");
  await player.press("Draw");
  await expect(player.text("5 is repeated.")).toBeVisible();
  await player.box("Type your numbers").fill("1 2 3 4 5 6");
  await player.draw();
  await expectBalls(player, "Your numbers", [1, 2, 3, 4, 5, 6]);
  await expect(player.figure("Tickets")).toHaveText("1");
});

test("what is in the box is part of the ticket before it is entered", async ({ player, page }) => {
  await player.open("#/lotto");
  const box = player.box("Type your numbers");
  await box.fill("3 11 19");
  await expect(player.button("Draw")).toBeEnabled();
  await player.role("link", "Try it in the lab").click();
  await expect(player.text("The ticket has three numbers, six needed.")).toBeVisible();
  await player.press("Clear");
  await expect(box).toHaveValue("");
  await expect(player.button("Draw")).toBeDisabled();
  await player.press("4", "9");
  await player.role("link", "Try it in the lab").click();
  await expect(player.text("The ticket has two numbers, six needed.")).toBeVisible();
  await player.press("Clear");

  await box.fill("3 11 19");
  await expectBalls(player, "Your numbers", [3, 11, 19]);
  await player.press("27", "35", "43");
  await expect(player.role("link", "Try it in the lab")).toHaveAttribute("href", "#/lab?numbers=3-11-19-27-35-43");
  await player.draw();
  await expectBalls(player, "Your numbers", [3, 11, 19, 27, 35, 43]);
  await player.press("50");
  await expectBalls(player, "Your numbers", [50]);
  await page.getByRole("heading").click();
  await page.keyboard.type("1 2 3 4 5\n");
  await expectBalls(player, "Your numbers", [1, 2, 3, 4, 5, 50]);
});

test("numbers go in one at a time, by Enter or by Add, and what shows is what is drawn", async ({ player, page }) => {
  await player.open("#/lotto");
  await page.keyboard.type("3\n11\n19");
  await player.press("Add");
  await expect(player.box("Type your numbers")).toBeFocused();
  await expectBalls(player, "Your numbers", [3, 11, 19]);
  await page.keyboard.type("1 2 3 4 5 6");
  await player.press("6", "10", "20");
  await expect(player.main).toContainText("No room for 20");
  await player.box("Type your numbers").fill("7");
  await player.draw();
  await expectBalls(player, "Your numbers", [1, 2, 3, 4, 5, 10]);
  await expect(player.figure("Tickets")).toHaveText("1");
  await player.press("New numbers");
  await page.keyboard.type("8");
  await expectBalls(player, "Your numbers", [8]);
});

const rung = (player) => player.role("list", "Prizes").locator("[aria-current]");

test("the balls land one at a time, and each match lights as it lands", async ({ player }) => {
  await player.open("#/lotto?seed=otter");
  await player.enter("Type your numbers", "4 13 21 1 2 3");
  await player.press("Draw");
  const lit = player.role("list", "Your numbers").getByRole("img", { name: "matched" });
  for (const [landed, matches] of [0, 1, 2, 2, 3, 3].entries()) {
    await expectBalls(player, "Drawn numbers", OTTER.orders[0].slice(0, landed));
    await expect(lit).toHaveCount(matches);
    await expect(player.figure("Won")).toHaveText("$0");
    await player.land(1);
  }
  await expect(player.text("You win $5.00!")).toBeVisible();
  await expect(rung(player)).toContainText("$5");

  for (const isExplained of [true, false]) {
    await player.draw("Same numbers");
    await expect(rung(player)).toContainText("$0");
    await expect(player.text(/gives what it keeps to schools/)).toBeVisible({ visible: isExplained });
  }
});

test("any key, a tap anywhere or a reload finishes a draw, and does nothing else", async ({ player, page }) => {
  await player.open("#/lotto?seed=otter");
  await player.press("Quick pick");
  const endings = [
    () => player.key("Enter"),
    () => player.key("Space"),
    () => player.key("7"),
    () => page.mouse.click(683, 560),
    () => player.reload(),
  ];
  for (const [draws, end] of endings.entries()) {
    await player.press(draws ? "Same numbers" : "Draw");
    await expect(player.button("Skip")).toBeFocused();
    await end();
    await expect(player.button("Same numbers")).toBeFocused();
    await expect(player.figure("Tickets")).toHaveText(String(draws + 1));
    await expectBalls(player, "Your numbers", OTTER.quick_picks[0]);
  }
});

test("an Enter that comes just too late to skip the draw does not skip its result", async ({ player, page }) => {
  await player.open("#/lotto?seed=otter");
  await player.press("Quick pick");
  await player.draw();
  await player.wait(150);
  await page.keyboard.press("Enter");
  await expect(player.button("Same numbers")).toBeFocused();
  await expect(player.figure("Tickets")).toHaveText("1");
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("a tap anywhere finishes a draw", async ({ player, page }) => {
    await player.open("#/lotto?seed=otter");
    await player.press("Quick pick", "Draw");
    await player.land(1);
    await page.touchscreen.tap(180, 200);
    await expect(player.items("Drawn numbers")).toHaveCount(6);
  });
});

test.describe("at 400% zoom", () => {
  test.use({ viewport: { width: 480, height: 240 } });

  test("a draw is in view", async ({ player }) => {
    await player.open("#/lotto?seed=otter");
    await player.press("Quick pick", "Draw");
    await player.land(2);
    await expect(player.items("Drawn numbers").last()).toBeInViewport({ ratio: 1 });
  });
});

test("Draw until I win counts up what it costs, and every draw is in the totals", async ({ player }) => {
  await player.open("#/lotto?seed=otter");
  await player.press("Quick pick");
  await player.draw();
  await player.press("Draw until I win");
  await expect(player.text("1 ticket cost $2.")).toBeVisible();
  await player.wait(3_000);
  await expect(player.text(/^You win/)).toBeVisible();
  const [tickets, cost] = (await player.text(/tickets cost/).textContent()).match(/\d+/g).map(Number);
  await player.open("#/stats");
  await expect(player.figure("Tickets")).toHaveText(String(tickets + 1));
  await expect(player.figure("Spent")).toHaveText(`$${cost + 2}`);
});

test("typed numbers outlast a reload, and typing replaces a refused number", async ({ player, page }) => {
  await player.open("#/lotto");
  await player.box("Type your numbers").pressSequentially("3 11 ");
  await player.reload();
  await expectBalls(player, "Your numbers", [3, 11]);
  await player.enter("Type your numbers", "3");
  await expect(player.live).toHaveText("3 is repeated.");
  await page.keyboard.type("5\n");
  await expectBalls(player, "Your numbers", [3, 5, 11]);
});
