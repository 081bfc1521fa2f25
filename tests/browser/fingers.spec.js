// A slip of the finger never answers or skips, and a clumsy tap still counts.
import { answers, gather } from "./family.js";
import { OTTER, SIZES } from "./player.js";
import { expect, test } from "./test.js";

test.use(SIZES.phone);

async function middle(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const tapAt = ({ page }, { x, y }) => page.touchscreen.tap(x, y);

/** Waits until everything is ready, and gives the button's middle. */
async function aim(player, name) {
  await player.wait(1_000);
  return middle(player.button(name));
}

async function startFamilyGame(player) {
  await gather(player, [["Mia", "Just starting"]]);
  await player.press("Start");
}

test("a second tap, however wide or slow or long the drumming, answers nothing", async ({ player }) => {
  await startFamilyGame(player);
  const { x, y } = await aim(player, "Ready");
  await tapAt(player, { x: x - 40, y });
  for (const [pause, offset] of [
    [180, 22],
    [600, 0],
    [600, 80],
    [600, 0],
  ]) {
    await player.wait(pause);
    await tapAt(player, { x: x - 40 + offset, y });
    await expect(answers(player).first()).toHaveCSS("opacity", "0.45");
  }
  await player.wait(800);
  await expect(answers(player).first()).toHaveCSS("opacity", "1");

  const first = await middle(answers(player).first());
  await tapAt(player, first);
  await player.wait(600);
  await tapAt(player, await middle(player.button("Next")));
  await expect(player.button("Next")).toBeVisible();
  await player.key("Enter");
  await expect(player.button("Ready"), "a key is never slowed").toBeVisible();
});

test("a tap meant for Next round types nothing, and a keypad that was there is never slowed", async ({ player }) => {
  await player.open("#/asterisks?seed=otter&target=1");
  for (const key of [...String(OTTER.counts[0]), "Guess", "2", "0", "Guess"])
    await tapAt(player, await middle(player.button(key)));
  await expect(player.main).toContainText("Player 1 wins the game!");
  await player.wait(6_100);
  await tapAt(player, await middle(player.button("8")));
  await expect(player.box("Player 1 enter a guess")).toHaveValue("");
});

test("what ends or undoes is far from the answers, and one answer cannot be given twice", async ({ player }) => {
  await player.hunt("#/guess?mode=reverse");
  const low = await aim(player, "Too low");
  await tapAt(player, low);
  await player.wait(500);
  await tapAt(player, await middle(player.button("Too high")));
  await expect(player.text("My guess is 75.")).toBeVisible();
  await expect.poll(() => middle(player.button("Too low"))).toEqual(low);
  expect(low.y - (await middle(player.button(/^Take back/))).y).toBeGreaterThan(300);

  await startFamilyGame(player);
  expect((await aim(player, "Ready")).y - (await middle(player.button("End this game"))).y).toBeGreaterThan(300);
});

test("a tap counts while another finger rests on the glass, and when it slides", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter");
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [resting, five, one] = [{ x: 30, y: 200, id: 0 }, await aim(player, "5"), await aim(player, "1")];
  await touch("touchStart", resting);
  await touch("touchStart", resting, { ...five, id: 1 });
  await touch("touchEnd", { ...five, id: 1 });
  await touch("touchEnd");

  await touch("touchStart", { x: one.x - 10, y: one.y - 10 });
  for (const step of [0, 10]) await touch("touchMove", { x: one.x + step, y: one.y + step });
  await touch("touchEnd");
  await expect(player.box("Player 1 enter a guess")).toHaveValue("51");
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});
