import { OTTER, Player } from "./player.js";
import { expect, test } from "./test.js";

const newTab = async ({ page, url }) => new Player(await page.context().newPage(), url);

/** A tab that hears no storage events, as when it is frozen in the background. */
async function staleTab({ page, url }) {
  const tab = await page.context().newPage();
  await tab.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  return new Player(tab, url);
}
const caughtUp = async (behind, ahead) => expect.poll(() => behind.stored()).toEqual(await ahead.stored());

test("each finish a game, and both count", async ({ player }) => {
  await player.hunt("#/guess?seed=otter");
  const other = await staleTab(player);
  await other.hunt("#/guess?seed=billy+293");
  await caughtUp(player, other);
  await player.guess(42);
  await caughtUp(other, player);
  await other.guess(45);
  await player.open("#/stats");
  await expect(player.figure("Wins")).toHaveText("2 of 2");
});

test("a stale one catches up instead of rolling back", async ({ player }) => {
  await player.open("#/lotto");
  await player.press("Quick pick", "Draw");
  const other = await staleTab(player);
  await other.open("#/lotto");
  await player.press("Same numbers", "Same numbers");
  await caughtUp(other, player);
  await other.press("Same numbers");
  await expect(other.main).toContainText("moved on in another tab");
  await expect(other.figure("Tickets")).toHaveText("3");
  await other.press("Same numbers");
  await expect(player.figure("Tickets")).toHaveText("4");
});

test("fifty moves made at the same instant as fifty others all count", async ({ player }) => {
  const tabs = [player, await newTab(player)];
  for (const [place, tab] of tabs.entries()) {
    await tab.open(`#/lotto?seed=${place}`);
    await tab.press("Quick pick");
  }
  const drawAt = (instant) => {
    while (Date.now() < instant);
    document.querySelector("main .next").click();
  };
  for (let move = 0; move < 50; move++) {
    const instant = Date.now() + 40;
    await Promise.all(tabs.map((tab) => tab.page.evaluate(drawAt, instant)));
  }
  for (const tab of tabs) {
    await tab.reload();
    await expect(tab.figure("Tickets")).toHaveText("50");
  }
  await player.open("#/stats");
  await expect(player.figure("Tickets")).toHaveText("100");
});

test("a second tab writes nothing by loading", async ({ player }) => {
  await player.open("#/lotto?seed=otter");
  await player.open("#/asterisks");
  const other = await newTab(player);
  await other.page.addInitScript(() => {
    window.written = [];
    Storage.prototype.setItem = Storage.prototype.removeItem = (key) => window.written.push(key);
  });
  for (const hash of ["#/asterisks", "#/lotto?seed=otter", "#/stats"]) await other.open(hash);
  expect(await other.page.evaluate(() => window.written)).toEqual([]);
});

test("a flash runs its time while another tab saves", async ({ player }) => {
  await player.open("#/asterisks?seed=otter&flash=10000");
  const other = await newTab(player);
  await other.open("#/lotto");
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.press("Ready");
  await other.press("Quick pick", "Draw");
  await caughtUp(player, other);
  await player.page.clock.runFor(9_900);
  await expect(player.asterisks).toHaveCount(OTTER.counts[0]);
  await player.page.clock.runFor(100);
  await expect(player.asterisks).toHaveCount(0);
});

test("a game on a screen survives ten other links", async ({ player }) => {
  await player.hunt();
  await player.guess(0);
  const other = await newTab(player);
  for (let seed = 0; seed < 11; seed++) await other.open(`#/guess?seed=${seed}`);
  await caughtUp(player, other);
  await player.reload();
  await expect(player.text("4 tries left")).toBeVisible();
});
