import { Player, SIZES } from "./player.js";
import { printed } from "./printed.js";
import { scan } from "./qr.js";
import { expect, test } from "./test.js";

test("from home to a lesson, edited by keyboard, kept through a reload and listed", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await player.role("link", "For teachers").click();
  await player.role("link", "Make a lesson").click();
  await expect(player.box("Numbers")).toBeFocused();
  await page.evaluate(() => navigator.clipboard.writeText("7\r\n9\r\n12\r\n15\r\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(player.items("Cards")).toContainText(["7", "9", "12", "15"]);
  await player.box("Title").fill("<b>Monday</b>");

  await player.button("Move card 1 later").focus();
  for (let move = 0; move < 2; move++) await player.key("Enter");
  await player.press("Remove card 4", "Change card 1");
  await player.dialog.getByRole("radio", { name: "Rows" }).check();
  await player.enter("Count", 500);
  await expect(player.dialog).toContainText("Card 1 must have a count from 1 to 200");
  await player.enter("Count", 10);
  await player.reload();
  await expect(player.box("Numbers")).toHaveValue("10 12 7");

  await player.box("Numbers").fill("10 12 x");
  await player.press("Present");
  await expect(player.box("Numbers")).toBeFocused();
  await expect(player.main).toContainText("Card 3 must have a count");
  await player.press("New lesson");
  await player.role("link", "<b>Monday</b> · 10 12 7").click();
  await player.press("Present");
  await expect(player.asterisks).toHaveCount(10);
});

test("a new lesson keeps nothing of the last one's look", async ({ player, page }) => {
  await player.open("#/lesson?counts=7&flash=2000");
  await page.getByText("How the cards look").click();
  await page.getByRole("radio", { name: "Rows" }).check();
  await player.press("New lesson");
  await player.box("Numbers").fill("5");
  await expect(page.getByRole("radio", { name: "Ten-frames" })).toBeChecked();
  await expect(page).toHaveURL(/lesson\?counts=5$/);
});

test("a sheet whose link hides the other games does not lead to the editor", async ({ player, page }) => {
  await player.open("#/lesson?counts=7&mode=sheet&only=1");
  await expect(player.button("Print")).toBeVisible();
  await expect(page.getByRole("link")).toHaveCount(0);
});

test("a clicker runs the room, and the same marks slide into their new groups", async ({ player, page }) => {
  await player.open("#/lesson?counts=7-9-12&layout=scatter&flash=10000&mode=present");
  for (const key of ["PageDown", "PageDown", "PageDown"]) await player.key(key);
  await expect(player.text("Card 2 of 3")).toBeVisible();
  await player.press("Hold");
  for (const mark of [0, 1, 2, 3, 4]) await player.asterisks.nth(mark).click();
  await player.press("Next group");
  for (const key of "sccc") await page.keyboard.press(key);
  await expect(player.text("5 + 3")).toBeVisible();

  await player.asterisks.last().evaluate((mark) => (mark.dataset.same = "yes"));
  await player.press("Regroup", "Twos", "Wider rows");
  await expect(player.role("list", "The asterisks").getByRole("listitem")).toHaveCount(2);
  await expect(player.asterisks.last()).toHaveAttribute("data-same", "yes");
  await player.press("Reveal");
  await expect(player.text("5 + 3 + 1 = 9")).toBeVisible();
  await player.key("ArrowLeft");
  await expect(player.text("5 + 3")).toBeVisible();
  await player.key("ArrowLeft");
  await expect(player.text("Card 1 of 3")).toBeVisible();
  await expect(player.asterisks).toHaveCount(0);
});

test("a pupil sits a quiz that leads nowhere else, and copies the result", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("#/lesson?counts=7-29&flash=off-10000");
  await player.press("Quiz");
  await player.role("switch", "Close enough").check();
  await player.press("Share the quiz");
  const link = await player.box("Link").inputValue();
  expect(link).toMatch(/#\/lesson\?secret=\w+&quiz=\w{12}&flash=off-10000&mode=quiz&close=1&v=1$/);

  await player.store();
  const pupil = new Player(page, link);
  await pupil.open();
  await pupil.enter("Your name, if you wish", "=1+1");
  await pupil.enter("How many?", 5);
  await pupil.flash();
  await expect(pupil.asterisks).toHaveCount(29);
  await pupil.reload();
  await expect(pupil.button("Look again")).toBeVisible();
  await pupil.enter("How many?", 31);
  await expect(pupil.text("1 of 2 right")).toBeVisible();
  await expect(page.getByRole("link").or(pupil.button("Share"))).toHaveCount(0);
  await pupil.press("Copy result");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^=1\+1 · 1 of 2 right\nhttp.*#\/lesson\?result=[a-z\d]+$/);
  await pupil.press("Next pupil");
  await expect(pupil.box("Your name, if you wish")).toHaveValue("");
});

for (const format of ["A4", "Letter"]) {
  test(`a sheet prints on ${format} in whole cards, with its key on a page of its own`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await player.open(`#/lesson?counts=${"12-".repeat(13)}200&title=Monday&mode=sheet&versions=2`);
    await expect(player.role("heading", /Monday/).first()).toHaveCSS("color", "rgb(0, 0, 0)");
    const pages = await printed(page, format);
    // A card's number is at its foot, so one that was split would leave a page with a short row.
    const [first, second] = ["1 2 3 4 5 6 7 8 9 10 11 12", "13 14"];
    expect(pages).toEqual([
      `Monday A Name How many? ${first}`,
      `Monday A Name How many? ${second}`,
      `Monday B Name How many? ${first}`,
      `Monday B Name How many? ${second}`,
      expect.stringMatching(/^Answer key: Monday A /),
    ]);
  });

  test(`a short sheet has larger pictures, and still fits a page of ${format}`, async ({ player, page }) => {
    for (const counts of ["7to10-8to10-9to10-6to10", "7to10-8to10-9to10-6to10-5to10-4to10"]) {
      await player.open(`#/lesson?counts=${counts}&title=${"Monday+".repeat(11)}&mode=sheet`);
      const pages = await printed(page, format);
      expect(pages).toHaveLength(2);
    }
  });

  test(`exit slips print four to a page of ${format}, in the versions in turn`, async ({ player, page }) => {
    await player.open(`#/lesson?counts=7-8p5-7to10-9-6to10&title=${"Monday+".repeat(11)}&mode=sheet&versions=2`);
    await player.role("switch", "Exit slips").check();
    const [slips, ...others] = await printed(page, format);
    expect(slips.match(/[AB] Name/g)).toEqual(["A Name", "B Name", "A Name", "B Name"]);
    expect(slips.match(/How many more make 10\?/g)).toHaveLength(4);
    expect(others).toEqual([expect.stringMatching(/^Answer key/)]);
  });
}

test("Present shows the usual step and at most five others, and the keys of the rest work", async ({
  player,
  page,
}) => {
  await player.open("#/lesson?counts=8p5-7to10&flash=10000&mode=present");
  const buttons = player.main.getByRole("button");
  for (const key of "nhqr") {
    await player.key(key);
    await expect.poll(() => buttons.count()).toBeLessThanOrEqual(6);
  }
  await expect(player.text("7 + 3 = 10")).toBeVisible();
  await expect(player.text("How did you see it?")).toBeVisible();
  await page.keyboard.press("c");
  await expect(player.button("Next group")).toBeVisible();
  await player.key("PageDown");
  await expect(player.items("Cards")).toHaveText(["8 + 5 = 13", "7 + 3 = 10"]);
});

test("cards that differ leave the look's choices open, and Flash leaves their arrangements", async ({
  player,
  page,
}) => {
  await player.open("#/lesson?counts=6-12&layout=rows3-dice");
  await page.getByText("How the cards look").click();
  await expect(player.role("group", "Arrangement").getByRole("radio", { checked: true })).toHaveCount(0);
  await player.role("radio", "2 s").check();
  await expect(page).toHaveURL(/layout=rows3-dice&flash=2000$/);
  await player.press("Undo");
  await expect(player.role("radio", "Off")).toBeChecked();
});

test.describe("on a projector", () => {
  test.use(SIZES.projector);

  test("the largest lesson's QR code fills the screen and can be read, and its frame code embeds it", async ({
    player,
    page,
  }) => {
    const each = (value) => Array.from({ length: 40 }, (_, place) => value(place)).join("-");
    await player.open(
      `#/lesson?counts=${each(() => 200)}&layout=${each((place) => `groups${100 + place}`)}&flash=${each((place) => 9000 + place)}&title=${"é".repeat(80)}`,
    );
    await expect.poll(() => page.locator("*").count()).toBeLessThan(1_500);
    await player.shareWithClass();
    const link = await player.box("Link").inputValue();
    await player.dialog.getByText("Put it in a class page").click();
    const code = await player.box("HTML for a class page").inputValue();
    const parse = (code) => new DOMParser().parseFromString(code, "text/html").querySelector("iframe").src;
    const embedded = await page.evaluate(parse, code);
    expect(embedded).toBe(link);
    await player.press("Fill the screen with the QR code");
    const height = async () => (await player.role("img", "QR code of the link").boundingBox()).height;
    await expect.poll(height).toBeGreaterThan(950);
    await expect.poll(() => scan(page)).toBe(link);
  });
});
