// In front of a class.
import { expect, test } from "./test.js";

for (const hash of ["#/lesson?counts=9-7&mode=present", "#/asterisks?min=9&max=9&mode=class"]) {
  test(`a clicker fills and blanks the screen at ${hash}`, async ({ player, page }) => {
    const isFull = () => page.evaluate(() => Boolean(document.fullscreenElement));
    await player.open(hash);
    await player.press("Regroup");
    for (const start of ["F5", "Shift+F5"]) {
      await player.key(start);
      await expect.poll(isFull).toBe(true);
      await player.key("Escape");
      await expect.poll(isFull).toBe(false);
    }
    for (const [blank, back] of [
      ["b", "b"],
      [".", "PageDown"],
    ]) {
      await player.key(blank);
      await expect(player.asterisks).toHaveCount(0);
      await expect(player.button("Show the screen again")).toBeFocused();
      await player.key(back);
      await expect(player.asterisks).toHaveCount(9);
      await expect(player.button("Reveal")).toBeFocused();
    }
    await expect(player.button("Regroup")).toHaveAttribute("aria-pressed", "true");
  });
}

test("“Next” stays under the pointer while a teacher skips from the first card", async ({ player }) => {
  await player.open("#/lesson?counts=9-7-5&mode=present");
  await expect(player.button("Back")).toBeDisabled();
  const place = await player.button("Next").boundingBox();
  await player.press("Next");
  await expect(player.text("Card 2 of 3")).toBeVisible();
  await expect.poll(() => player.button("Next").boundingBox()).toEqual(place);
});

test("the screen is kept on while presenting and while the lab runs, and no longer", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.locks = { taken: 0, held: 0 };
    navigator.wakeLock.request = async () => {
      window.locks.taken++;
      window.locks.held++;
      return { release: () => window.locks.held-- };
    };
  });
  const expectLocks = (taken, held) => expect.poll(() => page.evaluate(() => window.locks)).toEqual({ taken, held });
  await player.open("#/lesson?counts=9&mode=present");
  await expectLocks(1, 1);
  await player.open("#/lab?tickets=1000");
  await player.labEnded();
  await expectLocks(2, 0);
});
