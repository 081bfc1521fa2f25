import { SIZES } from "./player.js";
import { expect, test } from "./test.js";
import { stallWorkers, withCores } from "./workers.js";

const EXPLORE = "#/lab?price=2";
const sum = (numbers) => numbers.reduce((total, number) => total + number);

test("a run from Super Lotto, with its ticket, table, charts and CSV", async ({ player, page }) => {
  await player.open("#/lotto");
  await player.enter("Type your numbers", "3 11 19 27 35 43");
  await page.getByRole("link", { name: "Try it in the lab" }).click();
  await expect(player.main).toContainText("96.6% of million-ticket runs see no jackpot");
  await expect.poll(() => page.workers()).toEqual([]);

  await player.enter("Number of tickets", "0");
  await expect(player.text("The number of tickets must be from 1 to 10,000,000,000.")).toBeVisible();
  await player.text("Price and prizes").click();
  await player.box("Price ($)").fill("3");
  await expect(page.getByRole("textbox", { name: "Your numbers" })).toHaveValue("3 11 19 27 35 43");
  await page.getByLabel("Game code (").fill("=1+1");
  await player.press("Twice a week for fifty years");
  await player.labEnded();

  const table = page.getByRole("table", { name: "Results" });
  await expect(table.getByRole("columnheader")).toHaveText(["Matches", "Observed", "Expected", "Odds", "Won"]);
  await expect(table.getByRole("row").last()).toContainText("1 in 28,989,675");
  const observed = await player.observed();
  expect(sum(observed)).toBe(5200);
  await expect(player.figure("Spent")).toHaveText("$15,600");
  await expect(player.figure("At two a week")).toHaveText("50 years");
  await expect(page.getByRole("img", { name: /^Chart/ })).toHaveCount(1);

  const rows = (await player.download("Download CSV"))
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(","));
  expect(rows.map((row) => Number(row[1]))).toEqual(observed);
  expect(rows[0].slice(-2)).toEqual(["3 11 19 27 35 43", '"“=1+1”"']);
});

test("Stop keeps the count, and its link gives the same with any number of workers", async ({
  player,
  page,
  otherDevice,
}) => {
  await player.open(EXPLORE);
  await player.live.evaluate((live) => {
    window.spoken = [];
    new MutationObserver(() => window.spoken.push(live.textContent)).observe(live, { childList: true });
  });
  const stall = await stallWorkers(page, 400);
  await player.enter("Number of tickets", "10,000,000,000");
  await stall.reached();
  await player.wait(1_000);
  await expect(player.main).toContainText(/[1-9][\d,]+ tickets so far, at [\d.,]+ million a second/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await player.press("Stop");
  await player.labEnded();
  await expect(player.button("Run")).toBeFocused();
  await expect
    .poll(() => page.evaluate(() => window.spoken))
    .toEqual(["Playing 10,000,000,000 tickets.", expect.stringMatching(/^Stopped after/)]);
  await expect.poll(() => page.workers()).toEqual([]);

  const observed = await player.observed();
  await player.press("Share");
  const link = await player.box("Link").inputValue();
  expect(link).toContain(`tickets=${sum(observed)}&`);
  for (const cores of [1, 5]) {
    const other = await otherDevice(link);
    await withCores(other.page, cores);
    await other.open();
    await other.labEnded();
    await expect.poll(() => other.observed()).toEqual(observed);
  }
});

test("until the jackpot stops at the first", async ({ player }) => {
  await player.open("#/lab?seed=otter");
  await player.press("Until the jackpot");
  await player.labEnded();
  const observed = await player.observed();
  expect(observed[6]).toBe(1);
  const lifetimes = Math.round(sum(observed) / 5200).toLocaleString("en");
  await expect(player.role("heading", `The jackpot took about ${lifetimes} lifetimes`)).toBeVisible();
  await expect(player.text(`Ticket ${sum(observed).toLocaleString("en")} matched 6 numbers.`)).toBeVisible();
});

test("a preset keeps the people and the lottery", async ({ player, page }) => {
  await player.open(EXPLORE);
  await player.box("Number of people").fill("30");
  await player.role("combobox", "Lottery").selectOption("Class raffle");
  await player.press("Twice a week for a year");
  await expect(page).toHaveURL(/tickets=104&people=30&pick=3&from=10/);
});

test("a small town counts its tickets as it goes, and an early Stop says that there is no result", async ({
  player,
  page,
}) => {
  await player.open("#/lab?people=3&tickets=5");
  await player.labEnded();
  const stall = await stallWorkers(page, 50);
  await player.enter("Number of tickets", "1,000,000");
  await stall.reached();
  await player.wait(1_000);
  await expect(player.main).toContainText(/[1-9]\d* tickets so far/);
  await player.press("Stop");
  for (const said of [player.live, player.main]) await expect(said).toContainText("so it has no result.");
  await expect(player.main).not.toContainText(/Playing|came out ahead/);
});

test("Enter and Run again leave a run alone, and Stop stays in view", async ({ player, page }) => {
  await player.open("#/lab?seed=otter&tickets=10000000");
  await player.labEnded();
  await player.text("More charts").click();
  const stall = await stallWorkers(page, 200);
  await player.press("Run again");
  await stall.reached();
  for (const part of [player.button("Stop"), player.role("progressbar", "Progress")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(player.button("Run again")).toBeDisabled();
  await player.enter("Number of tickets", "7");
  await player.press("Stop");
  await expect(player.main).toContainText(/Stopped after [\d,]{3,} tickets/);
});

test("chosen numbers and a chosen code show, and Share offers only a code that is enough", async ({ player }) => {
  const folded = player.main.locator("form summary").last();
  await player.open("#/lab?seed=otter&tickets=9&numbers=3-11-19-27-35-43");
  await player.labEnded();
  await expect(folded).toHaveText(/^Numbers 3, 11.* 43 · Game code “otter”$/);
  await player.shareWithClass();
  await expect(player.dialog).toContainText("Only the link or its QR code gives this game.");
  await player.press("Close");

  await player.open(EXPLORE);
  await player.press("Run");
  await player.labEnded();
  await player.reload();
  await expect(folded).toHaveText("Numbers and game code");
  await player.press("Run");
  await player.labEnded();
  await player.shareWithClass();
  await expect(player.dialog).toContainText("Game code, for these rules");
});

test("a result leads to its own working, whatever the form says by then", async ({ player }) => {
  await player.open(EXPLORE);
  await player.role("combobox", "Lottery").selectOption("Class raffle");
  await player.press("Run");
  await player.labEnded();
  await player.role("combobox", "Lottery").selectOption("Powerball");
  await expect(player.role("heading", "How the odds are worked out Powerball")).toBeVisible();
  await player.press("How the odds are worked out");
  await expect(player.role("heading", "How the odds are worked out Class raffle")).toBeFocused();
});

test("after a reload, Run repeats only a seed that someone chose", async ({ player, page }) => {
  const seedAfterRun = async (link) => {
    await player.open(link);
    await player.labEnded();
    await player.reload();
    const before = new URLSearchParams(page.url().split("?")[1]).get("seed");
    await player.enter("Number of tickets", "7");
    await expect(page).toHaveURL(/tickets=7&/);
    return [before, new URLSearchParams(page.url().split("?")[1]).get("seed")];
  };
  const [fresh, next] = await seedAfterRun("#/lab?tickets=9");
  expect(next).not.toBe(fresh);
  const chosen = await seedAfterRun("#/lab?seed=otter&tickets=9");
  expect(chosen).toEqual(["otter", "otter"]);
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("the progress, Stop, the answer and then the working come into view", async ({ player, page }) => {
    await player.open("#/lab?pick=3&from=10&prize3=40");
    const stall = await stallWorkers(page, 200);
    await player.box("Number of tickets").fill("1,000,000,000");
    await player.enter("Prize for 0 ($)", "0");
    await stall.reached();
    for (const part of [player.button("Stop"), player.role("progressbar", "Progress")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await player.press("Stop");
    await expect(player.role("heading", / tickets lost /)).toBeInViewport({ ratio: 1 });
    await player.labEnded();
    await player.press("How the odds are worked out");
    await expect(player.role("table", "Odds")).toBeInViewport({ ratio: 1 });
  });

  test("an open row of odds does not widen its table", async ({ player }) => {
    await player.open(EXPLORE);
    const table = player.role("group", "Scroll: Odds");
    for (const lottery of ["Super Lotto", "Powerball"]) {
      await player.role("combobox", "Lottery").selectOption(lottery);
      await player.click(table.getByRole("button").nth(3));
      await expect(table.getByRole("button", { expanded: true })).toBeVisible();
      await expect.poll(() => table.evaluate((it) => it.scrollWidth - it.clientWidth), lottery).toBe(0);
    }
  });
});

test("workers are capped at eight, and leaving the lab ends them", async ({ player, page }) => {
  await withCores(page, 64);
  await player.open(EXPLORE);
  await stallWorkers(page, 0);
  await player.open("#/lab?tickets=10000000000");
  await expect.poll(() => page.workers().length).toBe(8);
  await page.getByRole("link", { name: "Home" }).click();
  await expect.poll(() => page.workers()).toEqual([]);
});

test.describe("a faulty worker gives a message, never a hang", () => {
  test.use({ expectedErrors: /./ });
  const when = (file, change) => (path, body) => (path.endsWith(file) ? change(body) : body);
  const otherBuild = (wasm) => Buffer.from(wasm.toString("latin1").replace("hunch-build-", "HUNCH-BUILD-"), "latin1");
  const crashing = (code) => Buffer.from(`${code};addEventListener("message", () => { throw new Error("crash") })`);

  for (const [fault, alter, message] of [
    ["its script is missing", when("lab-worker.js", () => null), "could not be loaded"],
    ["its wasm is missing", when("worker_bg.wasm", () => null), "could not be loaded"],
    ["it is from another build", when("worker_bg.wasm", otherBuild), "comes from another build"],
    ["it crashes", when("lab-worker.js", crashing), "crashed"],
    ["it says nothing", when("lab-worker.js", () => Buffer.from(" ")), "stopped answering"],
  ]) {
    test(fault, async ({ player, page, site }) => {
      site.alter = alter;
      await player.open("#/lab?tickets=1000000000");
      if (message === "stopped answering") await player.wait(16_000);
      await expect(player.main).toContainText(message);
      await expect(player.button("Run")).toBeVisible();
      await expect.poll(() => page.workers()).toEqual([]);
    });
  }
});
