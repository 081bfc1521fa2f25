import { MARKUP } from "./markup.js";
import { SIZES } from "./player.js";
import { expect, test } from "./test.js";

test("each lottery's odds are there before any run, and a row opens to its working", async ({ player, page }) => {
  await player.open("#/lab?price=2");
  await player.role("table", "Odds").getByRole("button", { name: "3" }).click();
  await expect(player.role("table", "Odds")).toContainText("times 3 of the other 49, in 18,424 ways");
  await expect(player.live).toContainText("in 18,424 ways. 20 × 18,424 = 368,480");
  for (const name of ["4", "1", "1"]) {
    const row = player.role("table", "Odds").getByRole("button", { name });
    await row.focus();
    await player.key("Enter");
    await expect(row).toBeFocused();
  }

  await player.role("combobox", "Lottery").selectOption("Powerball");
  await expect(player.main).toContainText("Hunch has no tie to Powerball");
  await expect(player.role("table", "Odds").getByRole("row", { name: /^4 \+ 1 / })).toContainText("320");
  await player.text("Price and prizes").click();
  await player.box("Jackpot ($)").fill("0");
  await expect(player.text("Mean prize: $0.32")).toBeVisible();

  await player.role("combobox", "Lottery").selectOption("Class raffle");
  await expect(player.column("Odds", 2)).toHaveText(["35", "63", "21", "1"]);
  await page.getByText("Every possible draw").click();
  await expect(page.getByRole("group").filter({ hasText: "Every possible draw" }).getByRole("listitem")).toHaveCount(
    120,
  );
  await player.text("One ticket, slowly").click();
  await player.press("Play one ticket", "Next ball", "Next ball", "Next ball");
  await expect(player.live).toContainText(/Matches: \d\. Prize: \$/);
  await expect.poll(() => page.workers()).toEqual([]);
});

test("a design is refused beside its field, loses nothing, and runs from its link", async ({ player, page }) => {
  await player.open("#/lab?price=2");
  await player.role("combobox", "Lottery").selectOption("Design your own");
  await player.box("Prize for 4 ($)").fill("12.34");
  await player.box("Balls in the drum").fill("3");
  const refusal = player.text("The number of balls in the drum must be from 4 to 99.");
  await expect(refusal).toBeVisible();
  await expect(player.box("Balls in the drum")).toHaveAttribute("aria-invalid", "true");
  await player.press("Run");
  await expect(player.live).toContainText("must be from 4 to 99");
  await player.box("Balls to pick").fill("2");
  await expect(player.column("Odds", 1)).toHaveText(["1", "2"]);
  await expect(refusal).toHaveCount(0);
  await player.box("Balls in the drum").fill("9");
  await player.box("Balls to pick").fill("4");
  await expect(player.box("Prize for 4 ($)")).toHaveValue("12.34");

  await page.getByRole("radio", { name: "A bonus ball", exact: true }).check();
  await player.enter("Price ($)", "0.25");
  await player.labEnded();
  await expect(player.figure("Spent")).toHaveText("$1,300");
  await expect(page).toHaveURL(/pick=4&from=9&bonus=1&price=0.25&prize4=12.34&prize3=10&prize2=1/);
  await page.reload();
  await player.text("Price and prizes").click();
  await expect(player.box("Prize for 4 ($)")).toHaveValue("12.34");
  await expect(player.column("Results", 1)).toHaveText(await player.column("Odds", 1).allTextContents());
  const csv = await player.download("Download CSV");
  expect(csv).toContain("\r\n3 + bonus,");
});

for (const size of ["chromebook", "projector"]) {
  test(`on a ${size}, a refusal low in the form is wholly in view`, async ({ player, page }) => {
    await page.setViewportSize(SIZES[size].viewport);
    await player.open("#/lab?pick=2&from=9");
    await player.box("Balls to pick").clear();
    await expect(player.main.getByText(/balls to pick/)).toBeInViewport({ ratio: 1 });
  });
}

test("a town says how many came out ahead, with no more elements for more people", async ({ player, page }) => {
  const elements = [];
  for (const people of ["1,000", "100,000"]) {
    await player.open("#/");
    await player.open("#/lab?seed=otter&pick=3&from=10&price=1&prize3=40&prize2=2");
    await player.box("Number of tickets").fill("104");
    await player.enter("Number of people", people);
    await player.labEnded();
    await expect(
      page.getByRole("heading", { name: new RegExp(`^[\\d,]+ of ${people} people came out ahead$`) }),
    ).toBeVisible();
    elements.push(await page.locator("main *").count());
  }
  expect(elements[1]).toBeLessThan(elements[0] * 1.05);
  const csv = await player.download("Download everyone’s winnings");
  expect(csv).toContain("People in the bin");
  await player.enter("Number of tickets", "100,001");
  await expect(player.main).toContainText("so the limit is 10,000,000,000.");
});

test("Run again lays a new seed's line over the last few, and keeps the focus", async ({ player, page }) => {
  await player.open("#/lab?seed=otter&tickets=1000");
  await player.labEnded();
  await player.text("More charts").click();
  await page.getByRole("group", { name: "Outcome to watch" }).getByLabel("1").check();
  for (let runs = 1; runs <= 6; runs++) {
    const address = page.url();
    await player.button("Run again").focus();
    await player.key("Enter");
    await expect(page).not.toHaveURL(address);
    await player.labEnded();
    const lines = async () => (await page.locator(MARKUP.lab.earlierRuns).getAttribute("d")).split("M").length - 1;
    await expect.poll(lines).toBe(Math.min(runs, 4));
    await expect(player.button("Run again")).toBeFocused();
  }
  await expect(player.main).toContainText("Tickets matching 1:");
});
