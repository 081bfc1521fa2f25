// Every real tap counts, and nothing else does. tests/presses.rs has the rules themselves.
import { answers, choice, gather } from "./family.js";
import { glassOf, middle } from "./glass.js";
import { MARKUP } from "./markup.js";
import { OTTER, Player, SIZES } from "./player.js";
import { test as base, expect, WITH_MOTION } from "./test.js";

const test = base.extend({ glass: async ({ page }, use) => use(await glassOf(page)) });
test.use(SIZES.phone);

const READY_MS = 600;
const CUE_MS = 500;
const RIGHT_ANSWER_MS = 800;

const standing = (player, name) => expect(player.role("img", name)).toBeVisible();
const viewport = (page, property) => page.evaluate((property) => visualViewport[property], property);
const expectFit = (page, fits) => expect(page.locator("html[data-fits]")).toHaveCount(Number(fits));

async function startFamilyGame(player, start = "Just starting") {
  await gather(player, [["Mia", start]]);
  await player.press("Start");
  await player.wait(READY_MS);
}

test("a new control is faded and takes no tap for 0.6 s, and drumming does not extend that", async ({
  player,
  glass,
}) => {
  await startFamilyGame(player);
  const { x, y } = await middle(player.button("Ready"));
  await glass.tap({ x: x - 40, y });
  for (const offset of [22, 0, 80]) {
    await player.wait(190);
    await glass.tap({ x: x - 40 + offset, y });
    await expect(answers(player).first()).toHaveCSS("opacity", "0.45");
  }
  await player.wait(30);
  await expect(answers(player).first()).toHaveCSS("opacity", "1");
  await glass.tap(answers(player).first());
  await player.wait(500);
  await glass.tap(player.button("Ready"));
  await expect(player.button("Ready")).toBeVisible();
  await player.page.keyboard.press("Enter");
  await expect(answers(player).first(), "a key is never slowed").toBeVisible();
});

test("of taps half a second apart on Next round, the second counts", async ({ player, glass }) => {
  await player.open("#/asterisks?seed=otter");
  await player.round(20, 21);
  for (const count of OTTER.counts.slice(0, 2)) {
    await player.wait(500);
    await glass.tap(player.button("Next round"));
    await expect(player.asterisks).toHaveCount(count);
  }
});

test("a tap meant for Next round types nothing, and a keypad that was there is never slowed", async ({
  player,
  glass,
}) => {
  await player.open("#/asterisks?seed=otter&target=1");
  for (const key of [...String(OTTER.counts[0]), "Guess", "2", "0", "Guess"]) await glass.tap(player.button(key));
  await expect(player.main).toContainText("Player 1 wins the game!");
  await player.wait(6_100);
  await glass.tap(player.button("8"));
  await expect(player.box("Player 1 enter a guess")).toHaveValue("");
});

test("each of five taps on Too low counts, and a slip between them does not", async ({ player, glass }) => {
  await player.hunt("#/guess?mode=reverse");
  await player.wait(READY_MS);
  const low = await middle(player.button("Too low"));
  for (const guess of [75, 88, 94, 97, 99]) {
    await player.wait(200);
    await glass.tap(low);
    await player.wait(500);
    await glass.tap(player.button("Too high"));
    await expect(player.text(`My guess is ${guess}.`)).toBeVisible();
  }
});

test("what ends or undoes is far from the answers", async ({ player }) => {
  await player.hunt("#/guess?mode=reverse");
  const low = await middle(player.button("Too low"));
  await player.press("Too low");
  await expect.poll(() => middle(player.button("Too low"))).toEqual(low);
  expect(low.y - (await middle(player.button(/^Take back/))).y).toBeGreaterThan(300);

  await startFamilyGame(player);
  const [ready, end] = [await middle(player.button("Ready")), await middle(player.button("End this game"))];
  expect(ready.y - end.y).toBeGreaterThan(300);
});

test("a tap counts beside a resting finger, after a slide, and when two thumbs overlap", async ({
  player,
  page,
  glass,
}) => {
  await player.open("#/asterisks?seed=otter");
  await expectFit(page, true);
  const resting = await glass.down(player.button("9"));
  await player.wait(1_000);
  await glass.tap(player.button("5"));
  await glass.up(resting);

  const one = await middle(player.button("1"));
  await glass.swipe({ x: one.x - 15, y: one.y - 15 }, 30, 30);

  const [first, second] = [await glass.down(player.button("2")), await glass.down(player.button("3"))];
  for (const finger of [first, second]) await glass.up(finger);
  await expect(player.box("Player 1 enter a guess")).toHaveValue("5123");
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("a thumb on a control that is replaced costs no later tap", async ({ player, glass }) => {
  await startFamilyGame(player);
  const { x, y } = await middle(player.button("Ready"));
  const thumb = await glass.down({ x: x - 80, y });
  await glass.tap({ x: x + 80, y });
  await player.wait(1_000);
  await glass.up(thumb);
  await expect(player.button("Ready")).toBeHidden();
  await glass.tap(await choice(player));
  await player.wait(READY_MS);
  await glass.tap(player.button("Ready"));
  await expect(player.button("Ready")).toBeHidden();
  await expect(answers(player).first()).toBeVisible();
});

test("in Climb each answer counts as the marks show, after a finger was on a field as it went", async ({
  player,
  glass,
}) => {
  await player.open("#/climb?seed=otter");
  await glass.tap(player.button("Start"));
  await player.wait(CUE_MS);
  const right = await choice(player);
  const finger = await glass.down(player.asterisks.first());
  await player.wait(3_000);
  await glass.up(finger);
  await glass.tap(right);
  for (let step = 0; step < 7; step++) {
    await player.wait(RIGHT_ANSWER_MS + CUE_MS - 10);
    await glass.tap(answers(player).first());
    await player.page.keyboard.press("Enter");
    await player.wait(10);
    await glass.tap(await choice(player));
  }
  await standing(player, "8 steps, 3 misses left");
});

test("lifting a thumb that rested on an answer answers neither that question nor the next", async ({
  player,
  glass,
}) => {
  await player.open("#/climb?seed=otter");
  await player.flash("Start");
  const thumb = await glass.down(await choice(player, false));
  await glass.tap(await choice(player));
  await player.wait(RIGHT_ANSWER_MS + CUE_MS + 200);
  await glass.up(thumb);
  await standing(player, "1 step, 3 misses left");
  await expect(player.live).toContainText("Choices:");
});

test("a field answers Which has more, even if its flash ends under the finger", async ({ player, page, glass }) => {
  await player.open("#/climb?seed=otter");
  await player.flash("Start");
  const sides = page.locator(MARKUP.family.side);
  while ((await sides.count()) < 2) {
    await glass.tap(await choice(player));
    await player.wait(RIGHT_ANSWER_MS + CUE_MS);
  }
  const finger = await glass.down(sides.nth((await (await choice(player)).textContent()).includes("Left") ? 0 : 1));
  await player.wait(3_000);
  await glass.up(finger);
  await expect(player.live).toContainText("Yes!");
});

test("a pinch on two balls zooms, and picks neither", async ({ player, page, glass }) => {
  await player.open("#/lotto");
  const [left, right] = [await glass.down(player.button("27")), await glass.down(player.button("29"))];
  await glass.slide([left, -40, 0], [right, 40, 0]);
  await glass.slide([left, 20, 0], [right, -20, 0]);
  for (const finger of [left, right]) await glass.up(finger);
  await expect.poll(() => viewport(page, "scale")).toBeGreaterThan(1);
  await expect(player.items("Your numbers")).toHaveCount(0);
});

test("zoomed in, a finger on Too low pans and does not answer", async ({ player, page, glass }) => {
  await player.hunt("#/guess?mode=reverse");
  await player.wait(READY_MS);
  await glass.zoom(2);
  await expectFit(page, false);
  await player.button("Too low").evaluate((button) => button.scrollIntoView());
  const [{ x, y }, before] = [await middle(player.button("Too low")), await viewport(page, "pageTop")];
  await glass.swipe({ x, y: y - 15 }, 0, 30);
  await expect.poll(() => viewport(page, "pageTop")).toBeLessThan(before);
  await expect(player.text("My guess is 50.")).toBeVisible();
});

test("a page that is taller than the screen scrolls from a button", async ({ player, page, glass }) => {
  await page.setViewportSize({ width: 360, height: 380 });
  await player.open("#/lotto");
  await expectFit(page, false);
  await page.evaluate(() => scrollTo(0, 0));
  await glass.swipe(player.button("20"), 0, -100);
  await expect.poll(() => viewport(page, "pageTop")).toBeGreaterThan(50);
  await expect(player.items("Your numbers")).toHaveCount(0);
});

test("a class page scrolls past the game in its frame", async ({ player: { url }, page, glass }) => {
  const frame = `<iframe src="${url}#/lotto" width="100%" height="640"></iframe>`;
  const head = '<meta name="viewport" content="width=device-width"><link rel="icon" href="icon.svg">';
  const body = `${head}${frame}<div style="height: 3000px"></div>`;
  await page.route(`${url}class`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${url}class`);
  const guest = new Player(page.frames()[1], url);
  await guest.ready();
  await glass.tap(guest.button("1"));
  // The first swipe scrolls the game to its end, as in any frame.
  for (let swipe = 0; swipe < 2; swipe++) await glass.swipe(guest.button("45"), 0, -200);
  await expect.poll(() => viewport(page, "pageTop")).toBeGreaterThan(100);
  await expect(guest.items("Your numbers")).toHaveText(["1"]);
});

test.describe("with a mouse", () => {
  test.use({ ...SIZES.chromebook, hasTouch: false, isMobile: false, ...WITH_MOTION });

  test("a click that was meant for Skip leaves the result", async ({ player, page }) => {
    await player.open("#/lotto?seed=otter");
    await player.press("Quick pick");
    await player.draw();
    const { x, y } = await middle(player.button("New numbers"));
    await player.wait(150);
    await page.mouse.click(x, y);
    await expect(player.items("Drawn numbers")).toHaveCount(6);
    await player.wait(450);
    await page.mouse.click(x, y);
    await expect(player.items("Your numbers")).toHaveCount(0);
  });

  test("a click after a move does not wait, nor does a screen reader after a draw", async ({ player, page }) => {
    await player.open("#/lotto?seed=otter");
    await player.button("Quick pick").click();
    await player.button("Draw").click();
    await player.land();
    const [cdp, at] = [await page.context().newCDPSession(page), await middle(player.button("New numbers"))];
    for (const type of ["mousePressed", "mouseReleased"])
      await cdp.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1, force: 0 });
    await player.button("7").click();
    await expect(player.items("Your numbers")).toHaveText(["7"]);
  });
});
