import { expect, test } from "./test.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.describe("with only the accessibility tree, the live region and the keys", () => {
  /** Types, and gives what is said in reply, which must be something new. */
  async function say(player, keys, reply = /./) {
    const before = await player.live.textContent();
    await (keys === "\n" ? player.key("Enter") : player.page.keyboard.type(keys));
    await expect(player.live).not.toHaveText(before);
    await expect(player.live).toContainText(reply);
    return player.live.textContent();
  }

  for (const layout of ["rows", "frames", "scatter"]) {
    test(`Asterisks can be won in ${layout}`, async ({ player }) => {
      await player.open(`#/asterisks?seed=otter&layout=${layout}`);
      for (const result of ["wins the round", "wins the game"]) {
        const tree = await player.main.ariaSnapshot();
        const count = tree.match(/\bstar\b/g).length;
        expect(tree).not.toContain(String(count));
        await say(player, `${count}\n`, "Over to Player 2");
        await say(player, "20\n", `Player 1 ${result}!`);
        await say(player, "\n");
      }
    });
  }

  test("a flash can be won", async ({ player }) => {
    await player.open("#/asterisks?seed=otter&flash=10000&mode=practice");
    const groups = (await say(player, "\n")).match(/groups of ([\d, ]+)/)[1].split(",");
    await player.wait(500);
    await say(player, `${groups.reduce((sum, group) => sum + Number(group), 0)}\n`, "Spot on!");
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
    await say(player, "4 13 21 1 2 3\n");
    await expect(player.live).toHaveText("You have 1, 2, 3, 4, 13, 21. Ready to draw.");
    await say(player, "\n");
    await expect(player.live).toHaveText(
      "Draw 1: 4, 13, 54, 21, 30, 34. You matched 3 numbers. You win $5.00! Your balance is +$3.",
    );
  });
});

test("nothing moves under prefers-reduced-motion", async ({ player, page }) => {
  await player.open("#/lotto");
  await player.press("Quick pick", "Draw");
  await expect(player.items("Drawn numbers")).toHaveCount(6);
  // Waiting would let an animation end.
  const animations = await page.evaluate(() => document.getAnimations().length);
  expect(animations).toBe(0);
});

test("a masked guess is not left in the accessibility tree", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter");
  await page.keyboard.type("47\n");
  await expect(player.box("Player 2 enter a guess")).toBeFocused();
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  expect(nodes.flatMap((node) => [node.name?.value, node.value?.value]).join(" ")).not.toContain("47");
});
