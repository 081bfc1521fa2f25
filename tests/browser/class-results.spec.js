import { readFile } from "node:fs/promises";
import { Player } from "./player.js";
import { printed } from "./printed.js";
import { expect, test } from "./test.js";

async function sit(pupil, name, answers) {
  await pupil.enter("Your name, if you wish", name);
  for (const answer of answers) await pupil.enter(/^How many/, answer);
}

test("a teacher's day: plan, present, quiz three pupils, and teach the missed cards again", async ({
  player,
  page,
  browser,
}) => {
  await player.open("#/teachers");
  await player.role("radio", "6").check();
  await expect(player.role("link", "Arrays")).toHaveCount(0);
  await page.getByRole("listitem").filter({ hasText: "Making ten" }).getByRole("link", { name: "Present" }).click();
  await expect(player.text("How many more make 10?")).toBeVisible();
  for (let step = 0; step < 12; step++) await player.key("PageDown");
  await expect(player.text("That was the last card.").first()).toBeVisible();
  await player.role("link", "Edit the lesson").click();
  await player.press("Quiz", "Share the quiz");
  await expect(page.locator("#app main")).toBeHidden();
  const link = await player.box("Link").inputValue();

  const lines = [];
  for (const [name, answers] of [
    ["Sam", [1, 2, 5, 3, 4, 6]],
    ["Sam", [1, 2, 5, 3, 4, 6]],
    ["=Jo", [1, 2, 5, 7, 4, 7]],
  ]) {
    const context = await browser.newContext({
      serviceWorkers: "block",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const pupil = new Player(await context.newPage(), link);
    await pupil.open();
    await sit(pupil, name, answers);
    await expect(pupil.role("list", "Your answers")).toHaveText("");
    await pupil.press("Copy result");
    await expect(pupil.button("Copied")).toBeVisible();
    lines.push(await pupil.page.evaluate(() => navigator.clipboard.readText()));
    await context.close();
  }

  await player.press("Close", "Class results");
  await player.box("Paste results").fill(["Name\tResult", ...lines].join("\n"));
  await player.press("Add");
  await expect(player.box("Paste results")).toHaveValue("Name\tResult");
  await expect(player.main).toContainText("Line 1 cannot be read as a result");
  await expect(player.main).toContainText("Card 6 (3+?=10) was hardest: 1 of 3 right.");
  const table = player.role("table", "Class results");
  await expect(table.getByRole("rowheader")).toHaveText(["=Jo", "Sam", "Sam", "Share right", "Commonest wrong answer"]);
  await expect(table.getByRole("row").last().getByRole("cell")).toHaveText(["–", "–", "–", "7", "–", "6", ""]);
  const pages = await printed(page, "A4");
  expect(pages).toEqual([expect.stringMatching(/^Making ten Card 6.*=Jo 1 2 5 7 4 7 5 Sam.*67% 100% 33%/)]);

  const download = page.waitForEvent("download");
  await player.press("Download CSV");
  const csv = await readFile(await (await download).path(), "utf8");
  expect(csv).toContain('"“=Jo”",1,5,1,2,5,7,4,7\r\n');
  await player.press("Teach these again");
  await expect(player.box("Numbers")).toHaveValue("3+?=10 7+?=10");
});

test("on a shared device, Back never opens the editor, and a result waits for the teacher", async ({
  player,
  page,
}) => {
  await player.open("#/lesson?counts=7-8p5");
  await player.press("Present");
  await player.role("link", "Edit the lesson").click();
  await player.press("Quiz");
  await player.role("link", "Try it here").click();
  await sit(player, "Kim", [7]);
  await player.press("Set aside");
  await sit(player, "Sam", [7, 12]);
  await player.reload();
  await expect(player.main).not.toContainText("Sam");
  for (let step = 0; step < 4; step++) {
    await page.goBack();
    await expect(page).toHaveURL(/#\/$/);
    await expect(player.role("link", "For teachers")).toBeVisible();
  }

  await player.open("#/lesson");
  await player.press("Class results", "Remove Sam");
  await player.dialog.getByRole("button", { name: "Remove" }).click();
  await expect(player.main).toContainText("No results yet.");
});
