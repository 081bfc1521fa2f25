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
  await expect(player.box("Paste results")).toHaveValue("");
  await expect(player.text("Results added: 3.")).toBeInViewport();
  await expect(player.main).toContainText("Card 6 (3+?=10) was hardest: 1 of 3 right.");
  const table = player.role("table", "Class results");
  await expect(table.getByRole("rowheader")).toHaveText([
    "=Jo",
    "Sam",
    "Sam",
    "Answered right",
    "Commonest wrong answer",
  ]);
  await expect(table.getByRole("row").last().getByRole("cell")).toHaveText(["–", "–", "–", "7", "–", "6", ""]);
  const pages = await printed(page, "A4");
  expect(pages).toEqual([
    expect.stringMatching(/^Making ten Jan 2, 2026.*Card 6.*=Jo 1 2 5 7 4 7 5 Sam.*67% 100% 33%/),
  ]);

  const download = page.waitForEvent("download");
  await player.press("Download CSV");
  expect((await download).suggestedFilename()).toBe("Making-ten-2026-01-02.csv");
  const csv = await readFile(await (await download).path(), "utf8");
  expect(csv).toContain('"“=Jo”",1,5,1,2,5,7,4,7\r\n');
  await player.press("Teach these again");
  await expect(player.box("Numbers")).toHaveValue("3+?=10 7+?=10");
});

async function endQuiz(player) {
  const label = await player.main.getByText(/^For the teacher/).textContent();
  const [one, other] = label.match(/\d+/g);
  await player.enter(/^For the teacher/, one * other);
}

test("on the teacher's own tablet, Back and Settings wait until she ends the quiz", async ({ player, page }) => {
  await player.open("#/lesson?counts=7-8p5");
  await player.press("Quiz");
  await player.role("link", "Try it here").click();
  await sit(player, "Kim", [7]);
  await player.press("Set aside");
  await sit(player, "Sam", [7, 12]);
  await player.reload();
  await expect(player.main).not.toContainText("Sam");
  await page.goBack();
  await expect(player.text("A quiz is running on this device.")).toBeVisible();
  await expect(page).toHaveURL(/#\/lesson$/);
  await player.open("#/settings");
  await player.enter(/^For the teacher/, 7);
  await expect(player.main).toContainText("That is not it.");
  await expect(player.box(/^For the teacher/)).toBeFocused();
  await player.role("link", "Back to the quiz").click();
  await player.press("Next pupil");

  await player.click(player.role("link", "End the quiz"));
  await endQuiz(player);
  await player.press("Class results", "Remove Sam");
  await player.dialog.getByRole("button", { name: "Remove" }).click();
  await expect(player.main).toContainText("No results yet.");
});

test("a tablet that cannot copy hands in, and the names are sorted as people sort them", async ({
  player,
  otherDevice,
}) => {
  await player.open("#/lesson?counts=7&title=Monday");
  await player.press("Quiz");
  await player.box("Class").fill("1B");
  await player.press("Share the quiz");
  const tablet = await otherDevice(await player.box("Link").inputValue());
  await tablet.open();
  await tablet.page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("Blocked"))));
  for (const name of ["Seat 10", "Bruno", "Seat 2", "Ángel"]) {
    await sit(tablet, name, [7]);
    await tablet.press("Next pupil");
  }
  await tablet.press("Hand in");
  await expect(tablet.main).toContainText(/Seat 10.*Bruno.*Seat 2.*Ángel/);
  await expect(tablet.box(/^Copying is blocked/)).toBeFocused();
  const selected = await tablet
    .box(/^Copying is blocked/)
    .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));

  await player.press("Close", "Class results");
  for (const added of [4, 0]) {
    await player.box("Paste results").fill(selected);
    await player.press("Add");
    await expect(player.main).toContainText(`Results added: ${added}.`);
    await expect(player.box("Paste results")).toHaveValue("");
  }
  await expect(player.box("Class")).toHaveValue("1B");
  await expect(player.column("Class results", 1)).toHaveText(["Ángel", "Bruno", "Seat 2", "Seat 10"]);
});

test.describe("in a Dutch browser", () => {
  test.use({ locale: "nl-NL" });

  test("a CSV has semicolons, unless the link asks for English", async ({ player }) => {
    await player.open("#/lesson?counts=7&mode=quiz");
    await sit(player, "Sam", [7]);
    for (const [language, heading] of [
      ["", "Name;Attempt"],
      ["&lang=en", "Name,Attempt"],
    ]) {
      await player.open(`#/lesson?counts=7&mode=results${language}`);
      const csv = await player.download("Download CSV");
      expect(csv).toContain(heading);
    }
  });
});

test("Back to For teachers finds the age and the new numbers", async ({ player, page }) => {
  await player.open("#/teachers");
  await player.role("radio", "6").check();
  const lesson = page.getByRole("listitem").filter({ hasText: "Making ten" });
  await lesson.getByRole("button", { name: "Another like this" }).click();
  const dealt = await lesson.getByRole("link", { name: "Present" }).getAttribute("href");
  await lesson.getByRole("link", { name: "Present" }).click();
  await page.goBack();
  await expect(player.role("radio", "6")).toBeChecked();
  await expect(lesson.getByRole("link", { name: "Present" })).toHaveAttribute("href", dealt);
});
