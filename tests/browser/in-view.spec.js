// What matters can be seen: on a small screen, in forced colours, and in the reader's language.
import { gather } from "./family.js";
import { Player, SIZES } from "./player.js";
import { expect, test } from "./test.js";
import { inLanguage } from "./translated.js";

const WHOLE = { ratio: 0.99 };

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("Share shows the link and its QR code, and says that it is a new game on one device", async ({ player }) => {
    for (const game of ["asterisks", "lotto", "asterisks?mode=class"]) {
      await player.open(`#/${game}`);
      await player.press("Share");
      await expect(player.button("Copy link")).toBeInViewport(WHOLE);
      await expect(player.role("img", "QR code of the link")).toBeInViewport();
      await expect(player.button("Play it here too")).toBeHidden();
      if (!game.includes("?")) await expect(player.dialog).toContainText("The link starts a new game");
      if (game === "asterisks") await expect(player.dialog).toContainText("Both players use the one device");
    }
  });

  test("a refusal is in view, with the label of its box", async ({ player, page }) => {
    const names = [..."ABCDEFGHIJKL"];
    const players = "circle star heart triangle square moon diamond flower drop bolt fish house"
      .split(" ")
      .map((token, at) => ({ token, name: names[at], points: 0, answers: 0, history: [] }));
    await player.open("#/family");
    await page.evaluate((text) => localStorage.setItem("hunch:family:setting:players", text), JSON.stringify(players));
    await player.reload();
    await player.press(...names.slice(0, 5));
    await expect(player.text("At most 4 can play at once.")).toBeInViewport(WHOLE);

    await player.open("#/asterisks");
    await player.press("Options");
    await player.dialog.getByText("Custom").click();
    await player.box("Minimum").fill("0");
    await player.press("Save");
    for (const text of ["Minimum", /must be from/])
      await expect(player.dialog.getByText(text, { exact: true })).toBeInViewport(WHOLE);
  });
});

for (const [width, height] of [
  [640, 300],
  [480, 240],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test("a flash follows a sign, with every mark in view", async ({ player, page }) => {
      const starts = [
        async () => (await gather(player, [["Dad", "Grown-up"]]), await player.press("Start")),
        async () => (
          await player.open("#/lesson?counts=7&flash=500&layout=scatter&mode=quiz"),
          await player.press("Start")
        ),
        () => player.open("#/asterisks?min=200&max=200&flash=500"),
      ];
      const isOutside = (marks) =>
        marks.map((mark) => mark.getBoundingClientRect()).filter(({ top, bottom }) => top < 0 || bottom > innerHeight)
          .length;
      for (const start of starts) {
        await start();
        await player.press("Ready");
        await expect(player.asterisks).toHaveCount(0);
        await player.wait(500);
        await expect(player.asterisks.first()).toBeAttached();
        await expect.poll(() => player.asterisks.evaluateAll(isOutside), page.url()).toBe(0);
      }
    });
  });
}

test("a flash that the page was hidden for can be looked at again", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter&flash=2000&mode=practice");
  await player.flash();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(player.button("Look again")).toBeFocused();
  await player.flash("Look again");
  await expect(player.asterisks).toHaveCount(51);
  await player.enter("How many asterisks?", 51);
  await expect(player.text("This one had a second look.")).toBeVisible();
});

test("in forced colours, what is chosen or pressed looks different", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.open("#/lesson?counts=7&flash=500&mode=present");
  await expect(player.button("Hold")).toHaveCSS("outline-style", "none");
  await page.keyboard.press("h");
  await expect(player.button("Hold")).toHaveCSS("outline-style", "solid");
  await player.open("#/family");
  await player.press("Add a player");
  await expect(player.role("radio", "Circle")).toHaveCSS("border-top-style", "solid");
  await expect(player.role("radio", "Star")).toHaveCSS("border-top-style", "none");
});

test("a quiz can change its language, and a ready-made lesson's title follows", async ({ player, page }) => {
  const german = new Player(page, player.url, inLanguage("de"));
  await player.open("#/teachers");
  await player.role("link", "Making ten").click();
  await player.press("Quiz");
  // As an older link, which holds nothing back afterwards.
  await player.open((await player.role("link", "Try it here").getAttribute("href")).replace(/&quiz=\w+/, ""));
  await player.role("combobox", "Language").selectOption("de");
  await expect(german.text("Making ten")).toBeVisible();
  await german.open("#/lesson");
  await german.box("Numbers").fill("7 8 9 6 5 4 3");
  await expect(german.box("Title")).toHaveValue(german.say("Making ten"));
});
