import { OTTER, Player } from "./player.js";
import { expect, test } from "./test.js";

async function choose(player, number) {
  await player.press("Choose the number");
  if (await player.dialog.count()) await player.press("Discard it");
  await player.enter("Type the secret number", number);
}

test("a link stays for a latecomer, until a reload or Another game", async ({ player }) => {
  await player.open("#/asterisks");
  const first = await player.share();
  await player.round(20, 20);
  await player.shareWithClass();
  await expect(player.box("Link")).toHaveValue(first);
  await player.press("Another game", "Close");
  const second = await player.share();
  await player.reload();
  const third = await player.share();
  expect(new Set([first, second, third]).size).toBe(3);
});

test("a chosen number says so, offers no seed, and can be had again", async ({ player, otherDevice }) => {
  await player.hunt("#/guess");
  await choose(player, 45);
  await player.shareWithClass();
  await expect(player.dialog.getByText("Game code", { exact: true })).toBeHidden();
  const child = await otherDevice(await player.box("Link").inputValue());
  await child.hunt("");
  await expect(child.text("Someone chose this number.")).toBeVisible();
  await child.press("Choose the number", "Discard it", "Start the link again");
  await child.guess(45);
  await expect(child.main).toContainText("Congratulations!");

  await player.enter("Or type a game code", "otter");
  await player.guess(OTTER.secrets[0]);
  await expect(player.main).toContainText("Congratulations!");
});

test("a class gets Solo practice, unless the teacher chooses", async ({ player }) => {
  await player.open("#/asterisks?seed=otter&mode=class&only=1");
  await player.press("Share");
  await expect(player.box("Link")).toHaveValue(/seed=otter&.*mode=practice&only=1&v=1$/);
  await player.role("radio", "A whole class").check();
  await expect(player.box("Link")).toHaveValue(/seed=otter&.*mode=class&only=1&v=1$/);
});

test("seeds that look alike deal alike when typed, and one that cannot be typed is not offered", async ({
  player,
  page,
}) => {
  await player.open(`#/lotto?seed=${encodeURIComponent("Sam’s cafe\u0301")}`);
  await player.shareWithClass();
  await expect(player.dialog).toContainText("Only the link or its QR code gives this game.");
  await player.enter("Or type a game code", "Sam’s ca\u200bfe\u0301");
  await expect(page).toHaveURL(/seed=sam%27s\+caf%C3%A9$/);
});

test.describe("a # that became %23", () => {
  test.use({ expectedErrors: /404/ });

  test("is sent on", async ({ player, page }) => {
    await page.goto(`${player.url}%23/asterisks?seed=otter&v=1`);
    await expect(player.asterisks).toHaveCount(OTTER.counts[0]);
  });
});

test.describe("in a class page's frame", () => {
  /** The frame is far down a page of the same server. */
  async function embed({ page, url }, sandbox, hash = "#/asterisks?seed=otter") {
    const frame = `<iframe ${sandbox ? `sandbox="${sandbox}"` : ""} src="${url}${hash}" width="900" height="700"></iframe>`;
    const body = `<link rel="icon" href="icon.svg"><input autofocus><div style="height: 3000px"></div>${frame}`;
    await page.route(`${url}class`, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${url}class`);
    return new Player(page.frames()[1], url);
  }

  test("Hunch neither takes the focus nor scrolls the page", async ({ player, page }) => {
    const guest = await embed(player);
    await expect(guest.asterisks).toHaveCount(OTTER.counts[0]);
    await expect(page.getByRole("textbox")).toBeFocused();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  });

  test("without allow-forms, guesses go in by key and by click", async ({ player }) => {
    const guest = await embed(player, "allow-scripts allow-same-origin");
    await guest.enter("Player 1 enter a guess", OTTER.counts[0]);
    await expect(guest.box("Player 2 enter a guess")).toBeFocused();
    await guest.box("Player 2 enter a guess").fill("20");
    await guest.press("Guess");
    await expect(guest.text("Player 1 wins the round!")).toBeVisible();
  });

  test.describe("without allow-same-origin", () => {
    test.use({ expectedErrors: /./ });

    test("the notice and the lab name the sandbox", async ({ player }) => {
      const guest = await embed(player, "allow-scripts", "#/lab?tickets=100");
      await expect(guest.notices).toContainText("allow-same-origin");
      await expect(guest.main).toContainText("allow-same-origin");
    });

    test("so does start-up, on a host that will not serve a sandbox", async ({ player, site }) => {
      site.allowsOtherOrigins = false;
      const guest = await embed(player, "allow-scripts");
      await expect(guest.page.getByRole("alert")).toContainText("allow-same-origin");
    });
  });
});
