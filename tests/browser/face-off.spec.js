import { answers, score, showMarks } from "./face-off.js";
import { SIZES } from "./player.js";
import { expect, test } from "./test.js";

async function start(player) {
  await player.open("#/face-off?seed=otter");
  await player.press("Start");
}

const expectScore = (player, text) => expect(player.role("group", "Score")).toContainText(text);

test("two at a keyboard play to seven, and the loser evens it out", async ({ player }) => {
  await start(player);
  await expect(player.role("group", "Player 1’s answers")).toBeVisible();
  for (const seat of [1, 0, 0, 0, 0, 0, 0, 0]) await score(player, seat);
  await expect(player.text("Player 1 wins the game!")).toBeVisible();
  await expect(player.live).toContainText("Games won: Player 1: 1, Player 2: 0.");
  await player.press("Even it out");
  await expectScore(player, "0 to 1");
});

test("a key goes by its place, and one that is early or held down does nothing", async ({ player, page }) => {
  await start(player);
  await page.keyboard.down("a");
  const right = await showMarks(player);
  await page.keyboard.down("a");
  await expectScore(player, "0 to 0");
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ж", code: `Key${"JKL"[right]}` });
  await expectScore(player, "0 to 1");
  await player.reload();
  await expect(player.button("Go on")).toBeVisible();
  await expectScore(player, "0 to 1");
});

test.describe("on a phone that lies between them", () => {
  test.use(SIZES.phone);

  test("an answer counts as the finger comes down, beside one that is resting", async ({ player, page }) => {
    await start(player);
    const cdp = await page.context().newCDPSession(page);
    const finger = async (id, seat, pick) => {
      const { x, y, width, height } = await answers(player, seat).nth(pick).boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    };
    const touch = (type, touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    const resting = await finger(0, 0, 0);
    await touch("touchStart", [resting]);
    const right = await showMarks(player);
    await expectScore(player, "0 to 0");
    await touch("touchStart", [resting, await finger(1, 1, right)]);
    await expectScore(player, "0 to 1");

    // Neither finger answers by lifting, and nor does a late tap.
    await player.wait(1_600);
    await showMarks(player);
    await touch("touchEnd", []);
    await player.wait(100);
    await expectScore(player, "0 to 1");
    await expect(player.asterisks.first()).toBeVisible();
  });

  test("the far half faces its player, until they sit side by side", async ({ player }) => {
    await player.open("#/face-off");
    const far = player.role("group", "Player 2’s answers").locator("..");
    await expect(far).toHaveCSS("rotate", "180deg");
    await player.press("Sit side by side");
    await expect(far).toHaveCSS("rotate", "none");
  });
});
