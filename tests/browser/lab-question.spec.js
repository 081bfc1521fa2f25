import { expect, test } from "./test.js";

const ANSWER = /^\d+ of 1,000 people came out ahead$/;

test("the opening question takes a guess, and its answer outlasts a reload", async ({ player, page }) => {
  await player.open("#/lab");
  await expect(player.role("heading", /How many come out ahead\?$/)).toBeVisible();
  await player.enter("Your guess", "2000");
  await expect(player.main).toContainText("Your guess must be from 0 to 1,000.");
  await player.enter("Your guess", "200");
  const answer = await player.role("heading", ANSWER).textContent();
  await expect(player.live).toContainText(`${answer}. You guessed 200. Each spent $10,400.`);
  await expect(player.figure("Ahead")).toHaveText(answer.split(" ")[0]);

  await player.reload();
  await expect(player.role("heading", answer)).toBeVisible();
  await expect(player.figure("Your guess")).toHaveText("200");
  await player.press("Share");
  await expect(player.box("Link")).toHaveValue(/mode=question&guess=200/);
  await player.press("Close");
  await player.enter("Guess again", "50");
  await expect(player.figure("Your guess")).toHaveText("50");
  await page.goBack();
  await expect(player.figure("Your guess")).toHaveText("200");
  await page.goBack();
  await player.role("link", "Explore").click();
  await expect(player.box("Number of tickets")).toBeVisible();
});

test("a double click on Run, with no guess, stays on the answer", async ({ player }) => {
  await player.open("#/lab");
  await player.button("Run").dblclick({ delay: 100 });
  await expect(player.role("heading", ANSWER)).toBeVisible();
  await expect(player.main).not.toContainText("Your guess");
});

test("the two lives end where the town says, and the histogram holds everyone", async ({ player }) => {
  await player.open("#/lab?seed=otter&mode=question");
  const [, lost, gained] = (await player.main.getByText(/^Each spent/).textContent()).match(/lost (\S+)\. .* (\S+)\./);
  for (const [name, balance] of [
    ["Middle person", `−${lost}`],
    ["Luckiest person", `+${gained}`],
  ]) {
    await player.press(name);
    await expect(player.live).toContainText(`: ${balance}.`);
    await expect(player.role("img", /^Chart/)).toBeVisible();
  }
  await player.press("Histogram");
  await player.text("Show as a table").click();
  const people = await player.column("From the unluckiest to the luckiest", 2).allTextContents();
  expect(people.reduce((sum, count) => sum + Number(count), 0)).toBe(1000);
});

for (const [reducedMotion, paths] of [
  ["no-preference", 2],
  ["reduce", 0],
]) {
  test(`with motion at ${reducedMotion}, ${paths} sides walk to their places`, async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion });
    await player.open("#/lab?seed=otter&mode=question");
    await expect(player.role("heading", ANSWER)).toBeVisible();
    await expect(player.role("img", /^The people/).locator("animate")).toHaveCount(paths);
  });
}
