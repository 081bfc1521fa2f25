import { layoutFaults } from "./layout-faults.js";
import { SIZES } from "./player.js";
import { expect, test } from "./test.js";

test.describe("on a phone", () => {
  test.use({ ...SIZES.phone, contextOptions: { reducedMotion: "reduce" } });

  test("every count is wholly in view with the keypad, which stands clear of the answer switch", async ({
    player,
    page,
  }) => {
    for (const layout of ["rows", "frames", "scatter"]) {
      for (const [count, flash] of [[94], [128], [200], [200, "&flash=10000"]]) {
        await player.open(`#/asterisks?min=${count}&max=${count}&layout=${layout}${flash ?? ""}`);
        if (flash) await player.flash();
        await expect(player.asterisks).toHaveCount(count);
        await expect.poll(() => page.evaluate(layoutFaults), `${count} in ${layout}`).toMatchObject({ taller: 0 });
      }
    }
  });

  test("a lab result comes into view, with no table cut off and no figure broken", async ({ player, page }) => {
    for (const tickets of [5200, 1e9]) {
      await player.open(`#/lab?seed=otter&price=100&tickets=${tickets}`);
      await player.labEnded();
      for (const part of [
        player.role("heading", / tickets (lost|gained) /),
        player.role("img", /^Chart/).first(),
        player.figure("Difference"),
      ])
        await expect(part).toBeInViewport({ ratio: 1 });
      await player.text("Show as a table").first().click();
      const faults = await page.evaluate(() =>
        [
          ...[...document.querySelectorAll(":has(> table), td, dd")].filter(
            (each) => each.scrollWidth > each.clientWidth + 1,
          ),
          ...[...document.querySelectorAll(":is(td, dd) span")].filter(
            (each) => new Set([...each.getClientRects()].map(({ top }) => top)).size > 1,
          ),
        ].map((each) => each.textContent),
      );
      expect(faults).toEqual([]);
    }
  });
});

test("the light theme refuses a forced dark mode, and the dark theme prints dark on light", async ({
  player,
  page,
}) => {
  await player.open("#/settings");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
  const ink = await page.locator("body").evaluate((body) => getComputedStyle(body).color);
  await page.getByLabel("Dark").check();
  await expect(page.locator("body")).not.toHaveCSS("color", ink);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("color", ink);
});
