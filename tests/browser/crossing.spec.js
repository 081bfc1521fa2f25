// Going between the build with the games and the one with everything else.
import { fixture } from "./player.js";
import { expect, test } from "./test.js";

/** The builds whose wasm the page has asked for, in order. */
function watchBuilds(page) {
  const builds = [];
  page.on("request", (request) =>
    builds.push(
      ...(request
        .url()
        .match(/\b(app|tools)(?=-.*\.wasm$)/)
        ?.slice(1) ?? []),
    ),
  );
  return builds;
}

const heading = (player, name) => expect(player.role("heading", name)).toBeVisible();

test("each route loads one build, and links, Back and Forward go between the two", async ({ player, page }) => {
  const builds = watchBuilds(page);
  await player.open("#/guess?seed=otter");
  await player.click(player.role("link", "Home"));
  expect(builds).toEqual(["app"]);
  await player.click(player.role("link", "For teachers"));
  await expect(player.role("heading", "For teachers")).toBeFocused();
  await player.click(player.role("link", "Counting in pairs"));
  await expect(player.box("Player 1 enter a guess")).toBeFocused();
  await expect(player.live).toContainText("Over to Player 1");
  await page.goBack();
  await expect(player.role("link", "Counting in pairs")).toBeFocused();
  await page.goBack();
  await heading(player, "Hunch");
  await page.goForward();
  await heading(player, "For teachers");
  await page.reload();
  await heading(player, "For teachers");
  expect(builds).toEqual(["app", "tools", "tools"]);
});

test("an older save loads the tools first, which migrate it", async ({ player, page }) => {
  await player.store(fixture("save-format-1.json"));
  const builds = watchBuilds(page);
  await player.open("#/lotto");
  await expect(player.figure("Tickets")).toHaveText("3");
  await player.reload();
  expect(builds).toEqual(["tools", "app", "app"]);
});

for (const fault of ["full", "blocked"]) {
  test(`what could not be stored goes along when storage is ${fault}`, async ({ player, page }) => {
    if (fault === "blocked")
      await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => null.denied }));
    await player.open("#/");
    if (fault === "full") await player.fillStorage();
    await player.open("#/lotto?seed=otter");
    await player.press("Quick pick", "Draw");
    await player.open("#/lesson");
    await player.box("Numbers").fill("7 9");
    await expect(player.notices).toContainText(fault === "full" ? "Storage is full" : "blocks storage");
    await player.press("Dismiss");
    await player.open("#/lotto?seed=otter");
    await expect(player.figure("Tickets")).toHaveText("1");
    await player.open("#/lesson");
    await expect(player.box("Numbers")).toHaveValue("7 9");
    await expect(player.notices).toBeHidden();
  });
}

test("the second half of a double click presses nothing in the other build", async ({ player, page }) => {
  await player.open("#/teachers");
  await player.open("#/lotto");
  await player.open("#/teachers");
  const { x, y } = await player.role("link", "Home").boundingBox();
  await page.mouse.click(x + 9, y + 9);
  await heading(player, "Hunch");
  await page.evaluate(() => (location.hash = "#/stats"));
  await heading(player, "Statistics");
  await page.mouse.click(x + 9, y + 9);
  await heading(player, "Statistics");
});

test.describe("when the other build cannot be downloaded", () => {
  test.use({ expectedErrors: /Failed to load/ });

  test("it says so, Back leads to the game, and the next try works", async ({ player, page }) => {
    await player.open("#/lotto?seed=otter");
    await player.press("Quick pick", "Draw");
    await page.route(/tools-/, (route) => route.abort());
    await page.evaluate(() => (location.hash = "#/stats"));
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.goBack();
    await expect(player.figure("Tickets")).toHaveText("1");
    await page.unroute(/tools-/);
    await player.open("#/stats");
    await heading(player, "Statistics");
  });
});
