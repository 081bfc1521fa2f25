import { OTTER } from "./player.js";
import { expect, test } from "./test.js";

/** A tab that hears no storage events, as when it is frozen in the background. */
async function staleTab(player) {
  const tab = await player.newTab();
  await tab.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  return tab;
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
  await player.press("Quick pick");
  await player.draw();
  const other = await staleTab(player);
  await other.open("#/lotto");
  for (const name of ["Same numbers", "Same numbers"]) await player.draw(name);
  await caughtUp(other, player);
  await other.draw("Same numbers");
  await expect(other.main).toContainText("moved on in another tab");
  await expect(other.figure("Tickets")).toHaveText("3");
  await other.draw("Same numbers");
  await expect(player.figure("Tickets")).toHaveText("4");
});

test("fifty moves made at the same instant as fifty others all count", async ({ player }) => {
  const tabs = [player, await player.newTab()];
  for (const [place, tab] of tabs.entries()) {
    await tab.page.emulateMedia({ reducedMotion: "reduce" });
    await tab.open(`#/lotto?seed=${place}`);
    await tab.press("Quick pick");
  }
  for (let move = 0; move < 50; move++) {
    const buttons = await Promise.all(tabs.map((tab) => tab.button(/^(Draw|Same numbers)$/).elementHandle()));
    await Promise.all(buttons.map((button) => button.evaluate((button) => button.click())));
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
  const other = await player.newTab();
  await other.page.addInitScript(() => {
    window.written = [];
    Storage.prototype.setItem = Storage.prototype.removeItem = (key) => window.written.push(key);
  });
  for (const hash of ["#/asterisks", "#/lotto?seed=otter", "#/stats"]) await other.open(hash);
  await expect.poll(() => other.page.evaluate(() => window.written)).toEqual([]);
});

test("a flash runs its time while another tab saves", async ({ player }) => {
  await player.open("#/asterisks?seed=otter&flash=10000");
  const other = await player.newTab();
  await other.open("#/lotto");
  await player.flash();
  await other.press("Quick pick", "Draw");
  await caughtUp(player, other);
  await player.wait(9_900);
  await expect(player.asterisks).toHaveCount(OTTER.counts[0]);
  await player.wait(100);
  await expect(player.asterisks).toHaveCount(0);
});
