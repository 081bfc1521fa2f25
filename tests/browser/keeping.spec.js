// What a person made is never lost, and coming back finds it.
import { fixFreshSeeds } from "./chance.js";
import { fixture, SIZES } from "./player.js";
import { expect, test } from "./test.js";

async function makeLesson(player, numbers, title) {
  await player.open("#/lesson?counts=");
  await player.box("Numbers").fill(numbers);
  await player.box("Title").fill(title);
}

const expectLessons = (player, names) => expect(player.items("Your lessons")).toHaveText(names);
const inDialog = (player, name) => player.dialog.getByRole("button", { name, exact: true });

test("a lesson is edited in place, undone, copied, typed over and removed", async ({ player, page }) => {
  await makeLesson(player, "7 9 12", "Monday");
  await page.getByText("How the cards look").click();
  await player.role("radio", "Dice patterns").check();
  await expectLessons(player, ["Monday · 7 9 12"]);
  await player.press("Undo");
  await expect(player.role("radio", "Ten-frames")).toBeChecked();

  await player.share();
  await player.box("Numbers").selectText();
  await page.keyboard.type("3 4");
  await expect(player.main).toContainText("This is now a new lesson");
  await expectLessons(player, ["Monday · 3 4", "Monday · 7 9 12"]);
  await player.press("Make a copy");
  await expect(player.box("Title")).toHaveValue("Monday (copy)");
  await player.reload();
  await player.press("Remove");
  await inDialog(player, "Remove").click();
  await expectLessons(player, ["Monday · 3 4", "Monday · 7 9 12"]);
  await expect(player.box("Numbers")).toBeFocused();
});

test("after typing, the focus goes where it is sent and the box follows the lesson", async ({ player, page }) => {
  await player.open("#/lesson");
  await page.keyboard.type("7 9 12");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Week 3");
  await expectLessons(player, ["Week 3 · 7 9 12"]);
  for (const [button, left] of [
    ["Remove card 1", "9 12 15"],
    ["Undo", "9 12 15"],
    ["New lesson", ""],
  ]) {
    await player.box("Numbers").press("End");
    await page.keyboard.type(" 15");
    await player.press(button);
    await expect(player.box("Numbers")).toHaveValue(left);
  }
});

test("two tabs of the editor each keep their lesson", async ({ player }) => {
  const other = await player.newTab();
  for (const tab of [player, other]) await tab.open("#/lesson");
  await player.box("Numbers").fill("1 2");
  await expectLessons(other, ["1 2"]);
  await other.box("Numbers").fill("7 9");
  await expectLessons(player, ["1 2", "7 9"]);
  await player.reload();
  await expect(player.box("Numbers")).toHaveValue("1 2");
});

test("refused numbers stay refused, and nothing can use them", async ({ player, page }) => {
  await player.open("#/lesson?counts=3-4");
  await player.box("Numbers").selectText();
  await page.keyboard.type("7 9 250");
  await player.box("Title").fill("Monday");
  await player.press("Share");
  await expect(player.box("Numbers")).toBeFocused();
  await expect(player.box("Numbers")).toHaveValue("7 9 250");
  await expect(player.text("Card 3 must have a count from 1 to 200, not “250”.")).toBeVisible();
  await player.reload();
  await expect(player.box("Numbers")).toHaveValue("3 4");
});

test("a refused name is not saved in part, and one that is typed outlasts a reload", async ({ player, page }) => {
  await player.open("#/asterisks");
  await player.press("Options");
  await player.box("Player 1’s name").pressSequentially("Sam");
  await player.box("Player 2’s name").pressSequentially("Sam");
  await expect(player.dialog).toContainText("The two players need different names.");
  await expect(player.box("Player 2’s name")).toBeFocused();
  await page.keyboard.press("Escape");
  await player.press("Options");
  await expect(player.box("Player 2’s name")).toHaveValue("");
  await player.box("Player 2’s name").pressSequentially("Jo");
  await player.reload();
  await expect(player.role("group", "Score")).toContainText(/Sam.*Jo/);
});

test("an import adds, and replacing counts what will go and offers an export", async ({ player }) => {
  await makeLesson(player, "1 2", "A");
  await makeLesson(player, "3 4", "B");
  await player.open("#/settings");
  await player.import(fixture("save-format-2.json"));
  await inDialog(player, "Import").click();
  await expect(player.main).toContainText(/Added: .*Mia, Leo, Sam, Dad.*9 12, Monday, 1 quiz result/);

  await player.import(fixture("save-format-1.json"));
  await player.press("Replace everything");
  await expect(player.dialog).toContainText("4 lessons, 5 players");
  const exported = await player.download("Export first");
  await inDialog(player, "Replace everything").click();
  await player.import(exported);
  await inDialog(player, "Import").click();
  await expect(player.main).toContainText(/Added: .*Mia, Leo, Sam, Dad.*Monday/);
});

test("when storage is full, the notice leads to what can be removed", async ({ player, page }) => {
  await makeLesson(player, "1 2 3 4 5 6 7 8 9", "Last year");
  await player.fillStorage();
  await makeLesson(player, "7", "New");
  await player.role("link", "Choose what to remove").click();
  await player.press("Remove Last year · 1 2 3 4 5 6 7 8 9");
  await inDialog(player, "Remove").click();
  await expect(player.notices).toBeHidden();
  await page.goBack();
  await expect(player.box("Title")).toHaveValue("New");
  await player.reload();
  await expectLessons(player, ["New · 7"]);
});

test("a link with resume=1 resumes, and home leads back to a shared game", async ({ player, page }) => {
  await fixFreshSeeds(page);
  await player.hunt("#/guess?seed=otter");
  await player.guess(1);
  for (const triesLeft of [7, 6]) {
    await player.role("link", "Home").click();
    await player.open("#/guess?tries=7&resume=1");
    await expect(player.main).toContainText(`${triesLeft} tries left`);
    await player.guess(100);
  }
  await player.role("link", "Home").click();
  await player.role("link", "Carry on").click();
  await player.role("link", /otter/).click();
  await expect(player.main).toContainText("4 tries left");
});

test("an answer that is typed does not follow another tab to the next card", async ({ player }) => {
  const other = await player.newTab();
  await player.open("#/lesson?counts=7-9&mode=quiz");
  await player.press("Start");
  await player.box("How many?").fill("7");
  await other.open("#/lesson?counts=7-9&mode=quiz");
  await other.enter("How many?", 7);
  await expect(player.text("Card 2 of 2")).toBeVisible();
  await expect(player.box("How many?")).toHaveValue("");
});

test("the browser is asked to keep the save once something is made", async ({ player, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)));
  await player.open("#/lesson?counts=7");
  await expect.poll(() => page.evaluate(() => window.asked)).toBeUndefined();
  await player.box("Numbers").pressSequentially("1 2 ");
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("Back from an idea returns to it on For teachers", async ({ player, page }) => {
    await player.open("#/teachers");
    const idea = player.main.getByRole("link").nth(12);
    await idea.click();
    await expect(player.role("heading", "For teachers")).toBeHidden();
    await page.goBack();
    await expect(idea).toBeFocused();
    await expect(idea).toBeInViewport();
  });

  test("a wrong file's refusal can be read whole", async ({ player }) => {
    await player.open("#/settings");
    await player.import("a,b");
    await expect(player.main.getByText("That file is not a Hunch save")).toBeInViewport({ ratio: 1 });
  });
});
