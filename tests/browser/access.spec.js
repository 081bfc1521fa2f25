import AxeBuilder from "@axe-core/playwright";
import { SIZES } from "./player.js";
import { expect, test } from "./test.js";
import { tour } from "./tour.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const [screen, options] of Object.entries({
  "light, on a Chromebook": SIZES.chromebook,
  "dark, on a phone": { ...SIZES.phone, colorScheme: "dark" },
  "in German, at 320 px": { ...SIZES.phone, viewport: { width: 320, height: 568 }, locale: "de-AT", language: "de" },
  "in Arabic, on a phone": { ...SIZES.phone, locale: "ar-EG", language: "ar" },
})) {
  test.describe(screen, () => {
    test.use(options);

    test("no screen has an axe violation, or loses the focus", async ({ player, page }) => {
      test.setTimeout(300_000);
      await tour(player, async (state) => {
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .options({ rules: { "target-size": { enabled: true } } })
          .analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            state,
          )
          .toEqual([]);
        await expect.soft(page.locator("[aria-live], [role=status], [role=alert]"), state).toHaveCount(1);
        for (const chart of await page.locator("figure").all())
          await expect.soft(chart.locator(".gist"), state).toHaveText(/\p{L}.*\.$/u);
        if (state !== "home") await expect.soft(page.locator("body :focus"), state).toHaveCount(1);
      });
    });
  });
}

test.describe("with only the accessibility tree, the live region and the keys", () => {
  const heard = (player) => player.live.textContent();

  /** Types, and gives what is said in reply, which must be something new. */
  async function say(player, keys) {
    const before = await heard(player);
    await (keys === "\n" ? player.key("Enter") : player.page.keyboard.type(keys));
    await expect(player.live).not.toHaveText(before);
    return heard(player);
  }

  for (const layout of ["rows", "frames", "scatter"]) {
    test(`Asterisks can be won in ${layout}`, async ({ player }) => {
      await player.open(`#/asterisks?seed=otter&layout=${layout}`);
      for (const result of ["wins the round", "wins the game"]) {
        const tree = await player.main.ariaSnapshot();
        const count = tree.match(/\bstar\b/g).length;
        expect(tree).not.toContain(String(count));
        expect(await say(player, `${count}\n`)).toContain("Over to Player 2");
        expect(await say(player, "20\n")).toContain(`Player 1 ${result}!`);
        await say(player, "\n");
      }
    });
  }

  test("a flash can be won", async ({ player }) => {
    await player.open("#/asterisks?seed=otter&flash=10000&mode=practice");
    const groups = (await say(player, "\n")).match(/groups of ([\d, ]+)/)[1].split(",");
    expect(await say(player, `${groups.reduce((sum, group) => sum + Number(group), 0)}\n`)).toContain("Spot on!");
  });

  test("Guess the number can be won", async ({ player }) => {
    await player.open("#/guess?tries=7");
    let said = await say(player, "\n");
    while (!said.includes("Congratulations")) {
      const [, low, high = low] = said.match(/(\d+) to (\d+)/) ?? said.match(/Only (\d+)/);
      said = await say(player, `${(Number(low) + Number(high)) >> 1}\n`);
    }
    await expect(player.button("Play again")).toBeFocused();
  });

  test("Super Lotto can be won", async ({ player, page }) => {
    await player.open("#/lotto?seed=otter");
    for (let tab = 0; tab < 4; tab++) await page.keyboard.press("Tab");
    expect(await say(player, "4 13 21 1 2 3\n")).toBe("You have 1, 2, 3, 4, 13, 21. Ready to draw.");
    expect(await say(player, "\n")).toBe(
      "Draw 1: 4, 13, 21, 30, 34, 54. You matched 3 numbers. You win $5.00! Your balance is +$3.",
    );
  });
});

test("nothing moves under prefers-reduced-motion", async ({ player, page }) => {
  await player.open("#/lotto");
  await player.press("Quick pick", "Draw");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a masked guess is not left in the accessibility tree", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter");
  await page.keyboard.type("47\n");
  await expect(player.box("Player 2 enter a guess")).toBeFocused();
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  expect(nodes.flatMap((node) => [node.name?.value, node.value?.value]).join(" ")).not.toContain("47");
});
