import { readdirSync, readFileSync } from "node:fs";
import { DEALS, OTTER } from "./player.js";
import { scan } from "./qr.js";
import { expect, expectBalls, test } from "./test.js";

for (const frozen of DEALS) {
  test(`the seed "${frozen.seed}" deals what the native tests deal`, async ({ player }) => {
    const seed = encodeURIComponent(frozen.seed);
    await player.open(`#/asterisks?seed=${seed}`);
    for (const count of frozen.counts.slice(0, 3)) {
      await expect(player.asterisks).toHaveCount(count);
      await player.round(20, 20);
      await player.press("Next round");
    }
    await player.hunt(`#/guess?seed=${seed}&min=-1000000000&max=1000000000&tries=1`);
    for (const secret of frozen.widest_secrets) {
      await player.guess(secret);
      await expect(player.main).toContainText("Congratulations!");
      await player.press("Play again");
    }
    await player.open(`#/lotto?seed=${seed}`);
    await player.press("Quick pick");
    await player.draw();
    await expectBalls(player, "Your numbers", frozen.quick_picks[0]);
    await expectBalls(player, "Drawn numbers", frozen.orders[0].slice(0, 6));

    await player.open(`#/lab?seed=${seed}&tickets=${frozen.lab.tickets}&numbers=3-11-19-27-35-43`);
    await player.labEnded();
    await expect.poll(() => player.observed()).toEqual(frozen.lab.observed);
    await expectBalls(player, "Best draw", frozen.lab.best_balls);
  });
}

test("Share gives a link, a QR code of it, and a way to keep a class in step", async ({
  player,
  page,
  context,
  otherDevice,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await player.open("?fbclid=1#/asterisks");
  await player.round(20, 20);
  await player.press("Next round");
  await player.shareWithClass();
  await page.getByRole("switch", { name: "Hide the other games" }).check();
  const link = await player.box("Link").inputValue();
  expect(link.replace(player.url, "")).toMatch(
    /^#\/asterisks\?seed=[a-z]+\+[a-z]+\+\d{3}&min=20&max=63&target=2&only=1&v=1$/,
  );

  await player.press("Copy link", "Send with an app");
  await expect(player.button("Copied")).toBeVisible();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(link);

  await expect.poll(() => scan(page)).toBe(link);

  const pupil = await otherDevice(link);
  await pupil.open();
  await expect(pupil.live).toContainText("Round 1");
  const firstCount = await pupil.asterisks.count();
  await expect(pupil.page.getByRole("link")).toHaveCount(0);

  await player.press("Play it here too");
  await expect(player.asterisks).toHaveCount(firstCount);
  await expect(player.live).toContainText("Round 1");
  await page.goBack();
  await expect(player.live).toContainText("Round 2");
});

test("a seed can be typed, and a chosen secret travels veiled", async ({ player, page }) => {
  await player.hunt("#/guess");
  await player.shareWithClass();
  await player.enter("Or type a game code", "  OTTER ");
  await expect(page).toHaveURL(/#\/guess\?seed=otter&min=0&max=100&tries=5$/);
  await player.guess(OTTER.secrets[0]);
  await player.press("Choose the number");
  await player.enter("Type the secret number", 45);
  await player.press("Share");
  await expect(player.box("Link")).toHaveValue(/&secret=2ddfa38ad2&v=1$/);
});

test("a linked game resumes on reload, and leaves the own game and its options alone", async ({ player, page }) => {
  await player.hunt("#/guess");
  await player.preset("Little ones");
  await player.hunt("#/guess?max=1000000000");
  await expect(page).toHaveURL(/seed=/);
  await player.guess(0);
  await player.reload();
  await expect(player.text("4 tries left")).toBeVisible();
  await page.goBack();
  await expect(player.text("I am thinking of a number from 1 to 20.")).toBeVisible();
});

test("a bad link names its fault and leads into the classic game", async ({ player, page }) => {
  await player.hunt("#/guess");
  await player.preset("Little ones");
  for (const [hash, message] of [
    ["#/poker", "There is no page called “poker”."],
    ["#/guess?v=2", "Please update"],
    ["#/guess?tries=many", "tries=many"],
    ["#/guess?seed=%E0%A4%A", "not followed by a proper character code"],
    ["#/guess?min=9&max=3", "The minimum, 9, is above the maximum, 3."],
  ]) {
    await player.open(hash);
    await expect(player.main).toContainText(message);
  }
  await page.getByRole("link", { name: "Play the classic game" }).click();
  await expect(player.text("I am thinking of a number from 0 to 100.")).toBeVisible();
  await player.open("?utm_source=chat#/guess?seed=otter&fbclid=%zz");
  await player.guess(OTTER.secrets[0]);
  await expect(player.main).toContainText("Congratulations!");
});

test("every link in the docs opens", async ({ player, page }) => {
  const pages = [
    "README.md",
    ...readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  const hashes = pages.flatMap((path) => readFileSync(path, "utf8").match(/#\/[a-z-]+(\?[^\s`)"|]+)?/g) ?? []);
  expect(hashes).toContain("#/guess?seed=billy+293");
  for (const hash of new Set(hashes)) {
    await player.open(hash);
    await expect(page.getByRole("heading", { level: 1 }), hash).not.toHaveText("That link does not work");
  }
});
