import { miss, stepUp } from "./climb.js";
import { answer, answers } from "./family.js";
import { SIZES } from "./player.js";
import { expect, test } from "./test.js";

const standing = (player, name) => expect(player.role("img", name)).toBeVisible();

test("a climb, its result, the link that deals it again, and the next climb", async ({ player, page, otherDevice }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("#/climb");
  await player.key("Enter");
  const first = await player.live.textContent();
  await stepUp(player, 3);
  await miss(player);
  await player.reload();
  await standing(player, "3 steps, 2 misses left");
  await player.press("Look again");
  await miss(player, 2);
  for (const text of ["You climbed 3 steps.", "A new best!", /^The closest amounts/])
    await expect(player.text(text)).toBeVisible();

  const box = await player.button("Challenge a friend").boundingBox();
  await player.press("Challenge a friend");
  await expect.poll(() => player.button("Copied").boundingBox()).toEqual(box);
  const [line, marks, link] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect([line, marks]).toEqual(["Hunch · Climb · I climbed 3 steps.", "🟩🟩🟩⬜⬜⬜"]);
  const friend = await otherDevice(link);
  await friend.open();
  await standing(friend, "0 steps, 3 misses left, To beat: 3");
  await friend.press("Start");
  await expect(friend.live).toHaveText(first);

  await player.press("Play again");
  await standing(player, "0 steps, 3 misses left, Your best: 3");
  await player.open("#/stats");
  await expect(player.figure("Best climb")).toHaveText("3");
});

test("the focus stays on the answers, and a second press of one is not another answer", async ({ player, page }) => {
  await player.open("#/climb?seed=otter");
  await player.flash("Start");
  await player.key("3");
  await player.key("3");
  await expect(player.live).toHaveText("Yes! 1 step.");
  await player.wait(400);
  await expect(player.live).toContainText("Choices:");
  await standing(player, "1 step, 3 misses left");
  await expect(answers(player).and(page.locator(":focus"))).toHaveCount(1);
});

test("a pause waits between two questions", async ({ player }) => {
  await player.open("#/climb?seed=otter");
  await player.flash("Start");
  await player.key("p");
  await answer(player);
  await player.wait(60_000);
  await expect(player.button("Go on")).toBeFocused();
  await player.press("Go on");
  await stepUp(player, 2);
  await standing(player, "3 steps, 3 misses left");
});

test.describe("on a phone, where it is already the next day", () => {
  test.use({ ...SIZES.phone, timezoneId: "Pacific/Kiritimati" });

  test("today's climb has the device's date, and its first attempt stays", async ({ player, page }) => {
    await page.clock.setSystemTime("2027-03-08T20:00:00Z");
    await player.open("#/climb");
    await player.role("link", "Today’s climb").click();
    await expect(page).toHaveURL(/#\/climb\?seed=2027-03-09$/);
    await player.press("Start");
    await stepUp(player);
    await miss(player, 3);
    await player.press("Play again");
    await miss(player, 3);
    await player.role("link", "Today’s climb").click();
    await expect(player.text("You climbed 1 step.")).toBeVisible();
  });

  test("a tap that is late for one question does not answer the next", async ({ player }) => {
    await player.open("#/climb?seed=otter");
    await player.press("Start");
    await stepUp(player);
    await answers(player).first().tap();
    await standing(player, "1 step, 3 misses left");
  });
});

test("a challenge goes to the share sheet, and is copied if that is forbidden", async ({ player, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await player.open("#/climb?seed=otter&beat=21");
  await player.press("Start");
  await miss(player, 3);
  await expect(player.text("You 0, your friend 21.")).toBeVisible();
  await player.press("Send it back");
  await expect.poll(() => page.evaluate(() => window.shared?.url)).toMatch(/#\/climb\?seed=otter&beat=0&v=1$/);
  await expect(player.button("Send it back")).toBeVisible();

  await page.evaluate(() => void (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await player.press("Send it back");
  await expect(player.button("Copied")).toBeVisible();
});

test("a tab that is left open overnight offers the new day's climb", async ({ player, page }) => {
  await player.open("#/climb");
  const today = player.role("link", "Today’s climb");
  const yesterday = await today.getAttribute("href");
  await today.click();
  await expect(today).toBeHidden();
  await page.clock.fastForward(24 * 3_600_000);
  await expect(today).toBeVisible();
  await expect(today).not.toHaveAttribute("href", yesterday);
});
