import { writeFileSync } from "node:fs";
import { fixture } from "./player.js";
import { expect, test } from "./test.js";

const FORMAT_1 = fixture("save-format-1.json");

function edited(change) {
  const save = JSON.parse(FORMAT_1);
  change(save);
  return JSON.stringify(save);
}

async function playEachGame(player) {
  await player.open("#/asterisks?min=5&max=6&target=1");
  for (const guess of [5, 6]) await player.enter(/enter a guess/, guess);
  await expect(player.main).toContainText("wins the game!");
  await player.hunt("#/guess?seed=billy+293&tries=7");
  await player.guess(45);
  await expect(player.main).toContainText("Congratulations!");
  await player.open("#/lotto?seed=otter");
  await player.press("Quick pick");
  await player.draw();
  await expect(player.figure("Tickets")).toHaveText("1");
}

test("reload, Back, Forward and switching games all resume exactly", async ({ player, page }) => {
  const shown = [];
  await player.open("#/asterisks");
  await player.enter("Player 1 enter a guess", 33);
  shown.push(await player.main.ariaSnapshot());
  await player.hunt("#/guess");
  await player.guess(0);
  shown.push(await player.main.ariaSnapshot());
  await player.open("#/lotto");
  await player.press("Quick pick");
  await player.draw();
  shown.push(await player.main.ariaSnapshot());

  for (const [go, game] of [
    ["reload", 2],
    ["goBack", 1],
    ["reload", 1],
    ["goBack", 0],
    ["reload", 0],
    ["goForward", 1],
    ["goForward", 2],
  ]) {
    await page[go]();
    await expect.poll(() => player.main.ariaSnapshot()).toBe(shown[game]);
  }
  expect(shown[0]).not.toContain("33");
  await player.draw("Same numbers");
  await expect(player.figure("Tickets")).toHaveText("2");
});

test("format 1 opens, in its theme from the first paint", async ({ player, page, site }) => {
  await player.store(FORMAT_1);
  await player.open("#/asterisks");
  await expect(player.box('Zoë "2" enter a guess')).toBeFocused();
  await expect(player.text("1 to 0")).toBeVisible();
  await expect(player.notices).toBeHidden();
  await page.route("**/*.wasm", () => {});
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("when reading storage throws, every game plays and a notice says that nothing is kept", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await playEachGame(player);
  await expect(player.notices).toContainText("nothing is kept");
  await player.press("Dismiss");
  await player.draw("Same numbers");
  await expect(player.notices).toBeHidden();
});

test("when storage is full, play goes on and the earlier save is intact", async ({ player, page }) => {
  await player.store(FORMAT_1);
  await player.fillStorage();
  await playEachGame(player);
  await expect(player.notices).toContainText("Storage is full");
  await expect.poll(() => player.stored("hunch:save")).toBe(FORMAT_1);

  await page.evaluate(() => localStorage.removeItem("0"));
  await player.draw("Same numbers");
  await expect(player.notices).toBeHidden();
  await player.reload();
  await expect(player.figure("Tickets")).toHaveText("2");
});

test("a damaged save is reported, kept for export, and mined for what is sound", async ({ player }) => {
  const cutShort = FORMAT_1.slice(0, -300);
  await player.store(cutShort);
  await player.open("#/guess");
  await expect(player.notices).toContainText("its ending");
  await expect(player.main).toContainText("4 tries left");
  await player.open("#/settings");
  await player.reload();
  await expect(player.notices).toBeHidden();
  const original = await player.download("Export the unreadable original");
  expect(original).toBe(cutShort);
});

test("a save from a newer format is never overwritten", async ({ player }) => {
  const newer = edited((save) => (save.format = 99));
  await player.store(newer);
  await playEachGame(player);
  await expect(player.notices).toContainText("Please update");
  await expect.poll(() => player.stored()).toEqual({ "hunch:save": newer });
});

test("totals past 2^32 are exact through a reload, an export, an erase and an import", async ({ player, page }) => {
  await player.store(
    edited((save) => (save.draws = { tickets: [0, 0, 0, 1, 0, 0, 43], won: [0, 0, 0, 5, 0, 0, 4_300_000_000] })),
  );
  await page.evaluate(() => localStorage.setItem("hunchback", "another site's"));
  const won = async () => {
    await player.open("#/stats");
    await player.reload();
    await expect(player.figure("Won")).toHaveText("$4,300,000,005");
    await player.open("#/settings");
  };
  await player.open("#/lotto");
  await won();
  const exported = await player.download("Export");

  await player.press("Erase");
  await player.dialog.getByRole("button", { name: "Erase", exact: true }).click();
  await expect(page.getByLabel("Match this device")).toBeChecked();
  await expect.poll(() => player.stored()).toEqual({ hunchback: "another site's" });

  const { app, ...rest } = JSON.parse(exported);
  await player.import(`\ufeff${JSON.stringify({ ...rest, app }, null, "\t").replaceAll("\n", "\r\n")}`);
  await player.dialog.getByRole("button", { name: "Import" }).click();
  await expect(page.getByLabel("Dark")).toBeChecked();
  const exportedAgain = await player.download("Export");
  expect(exportedAgain).toBe(exported);
  await won();
});

test("any other file, or a cancelled import, changes nothing", async ({ player }) => {
  await player.open("#/lotto");
  await player.open("#/settings");
  const before = await player.stored();
  for (const [file, message] of [
    ["a,b\n1,2", "not a Hunch save"],
    [FORMAT_1.slice(0, -300), "damaged"],
    ['{"app": "other", "format": 3}', "not a Hunch save"],
    [edited((save) => (save.format = 99)), "Please update"],
  ]) {
    await player.import(file);
    await expect(player.main).toContainText(message);
  }
  // From disk, because Playwright takes many seconds to pass a buffer of this size to the page.
  const large = test.info().outputPath("large.json");
  writeFileSync(large, FORMAT_1 + " ".repeat(20 << 20));
  await player.page.getByLabel("Import", { exact: true }).setInputFiles(large);
  await expect(player.main).toContainText("20 MB");
  await player.import(FORMAT_1);
  await player.press("Cancel");
  await expect.poll(() => player.stored()).toEqual(before);
});

test("the theme is kept", async ({ player, page }) => {
  await player.open("#/settings");
  await page.getByLabel("Dark").check();
  await player.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("an import into full storage says that nothing was stored", async ({ player }) => {
  await player.open("#/lotto");
  await player.open("#/settings");
  await player.fillStorage();
  const before = await player.stored("hunch:lotto:game");
  await player.import(FORMAT_1);
  await player.dialog.getByRole("button", { name: "Import" }).click();
  await expect(player.main).toContainText("nothing was stored");
  await expect.poll(() => player.stored("hunch:lotto:game")).toBe(before);
  await expect.poll(() => player.stored("hunch:guess:game")).toBeNull();
});

test("a game opened after an erase resumes on a reload", async ({ player }) => {
  await player.open("#/lotto");
  await player.open("#/settings");
  await player.press("Erase");
  await player.dialog.getByRole("button", { name: "Erase", exact: true }).click();
  await player.open("#/asterisks");
  const [dealt, record] = [await player.asterisks.count(), await player.stored("hunch:asterisks:game")];
  await player.reload();
  await expect(player.asterisks).toHaveCount(dealt);
  await expect.poll(() => player.stored("hunch:asterisks:game")).toBe(record);
});

test("when the site's data is cleared, the next move says so and counts", async ({ player, page }) => {
  await player.open("#/lotto");
  await player.press("Quick pick");
  await player.draw();
  await page.evaluate(() => localStorage.clear());
  await player.draw("Same numbers");
  await expect(player.notices).toContainText("data was cleared");
  await player.reload();
  await expect(player.figure("Tickets")).toHaveText("2");
});
