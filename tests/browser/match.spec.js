import { faceOff, guessing, lotto, quickEyes } from "./match.js";
import { SIZES } from "./player.js";
import { expect, test } from "./test.js";

test.use(SIZES.phone);

test("two quick players go all five games to a champion, in at most 150 taps", async ({ player, page }) => {
  let taps = 0;
  async function tap(control) {
    taps++;
    await player.wait((await control.getAttribute("data-control")) ? 50 : 700);
    await control.tap({ force: true });
  }
  const wins = () => Promise.all(["one", "two"].map((seat) => page.locator(`.games-so-far .player-${seat}`).count()));
  await player.open("#/match?seed=otter");
  let behind = 0;
  for (const [index, play] of [faceOff, guessing, lotto, quickEyes, faceOff].entries()) {
    await expect(player.role("heading", `Game ${index + 1}`)).toBeVisible();
    await play(player, tap, behind);
    await expect(page.locator(".games-so-far li")).toHaveCount(index + 1);
    const [one, two] = await wins();
    behind = Number(two < one);
    if (index < 4) await tap(player.button("Next game"));
  }
  await player.wait(4_000);
  await expect(player.text("Player 1 is the champion!")).toBeVisible();
  await expect(player.button("Rematch")).toBeFocused();
  console.log(`The match took ${taps} taps.`);
  expect(taps).toBeLessThanOrEqual(150);
});
