import { MARKUP } from "./markup.js";
import { OTTER, Player } from "./player.js";
import { expect, expectBalls, test } from "./test.js";
import { inLanguage } from "./translated.js";

const NAMES = ["English", "Deutsch", "Español", "Français", "Português (Brasil)", "Українська", "العربية", "简体中文"];
const TAGS = ["es", "fr", "de", "pt", "uk", "ar", "zh"];

const speaking = (player, tag) => new Player(player.page, player.url, inLanguage(tag));
const expectLanguage = ({ page }, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const choose = ({ page }, label) => page.getByRole("combobox").selectOption({ label });
const fetched = (site) => site.served.flatMap((path) => path.match(/^language-(\w+)/)?.[1] ?? []);

test.describe("in a browser that prefers Portuguese", () => {
  test.use({ locale: "pt-PT" });

  test("the link comes before the setting, and the setting before the browser", async ({ player, site }) => {
    await player.open();
    await expectLanguage(player, "pt");
    await choose(player, "Français");
    await expectLanguage(player, "fr");
    for (const [address, tag] of [
      ["#/lotto?lang=DE-ch", "de"],
      ["#/nowhere?lang=en", "en"],
      ["#/lotto?lang=tlh", "fr"],
      ["#/lotto?lang=%", "fr"],
      ["?lang=de#/lotto", "de"],
    ]) {
      await player.open(address);
      await expectLanguage(player, tag);
      await player.reload();
      await expectLanguage(player, tag);
      await expect(player.page.getByRole("complementary")).toHaveCount(0);
    }
    await expect.poll(() => player.stored("hunch:setting:language")).toBe('"fr"');
    expect(new Set(fetched(site))).toEqual(new Set(["pt", "fr", "de"]));
  });
});

test("home and Settings list each language in its own name, and say who made them", async ({ player, page }) => {
  for (const hash of ["#/", "#/settings"]) {
    await player.open(hash);
    await expect(player.role("combobox", "Language").locator("option")).toContainText(["Match this device", ...NAMES]);
    await expect(page.locator("optgroup")).toHaveAttribute("label", /Model-made, not checked by native speakers/);
    await player.role("combobox", "Language").focus();
    await choose(player, "العربية");
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await expect(speaking(player, "ar").role("combobox", "Language")).toBeFocused();
    await expect(page.getByRole("combobox")).toHaveValue("ar");
    await page.getByRole("combobox").selectOption("");
    await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  }
  await player.open();
  await expect(page.getByText("Games of number sense", { exact: true })).toBeVisible();
});

test("a link's language goes along from screen to screen, until another is chosen", async ({ player, page }) => {
  const german = speaking(player, "de");
  await player.open("#/lotto?lang=de");
  await german.role("link", "Home").click();
  await german.role("link", "Settings").click();
  await player.reload();
  await expect(page.getByRole("combobox")).toHaveValue("de");
  await choose(player, "Español");
  await player.reload();
  await expectLanguage(player, "es");
  await speaking(player, "es").role("link", "Home").click();
  await expect(page).toHaveURL(/#\/$/);
});

test("a link's language goes into a new tab", async ({ player, context }) => {
  await player.open("#/lotto?lang=de");
  const opened = context.waitForEvent("page");
  await speaking(player, "de").role("link", "Home").click({ button: "middle" });
  const tab = await opened;
  await expect(tab).toHaveURL(/#\/\?lang=de$/);
});

test("a switch mid-round, from a link or another tab, loses nothing", async ({ player, page }) => {
  await player.open("#/asterisks?seed=otter");
  await player.enter("Player 1 enter a guess", OTTER.counts[0]);
  await player.box("Player 2 enter a guess").fill("4");
  const other = await player.newTab();
  await other.open("#/settings");
  await choose(other, "Deutsch");
  await expect(speaking(player, "de").box(/enter a guess/)).toHaveValue("4");
  await player.open("#/asterisks?seed=otter&lang=fr");
  const french = speaking(player, "fr");
  await expect(french.box(/enter a guess/)).toHaveValue("4");
  await expect(player.live).toContainText(french.say(/^Over to/));
  await expect(player.live).toContainText(french.say("Player 2"));
  await page.keyboard.type("0\n");
  await expect(player.main.getByText(french.say(/wins the round/))).toContainText(french.say("Player 1"));
});

test("Share can include the language", async ({ player }) => {
  await player.open("#/settings");
  await choose(player, "Українська");
  await player.open("#/guess?seed=otter");
  const ukrainian = speaking(player, "uk");
  await ukrainian.shareWithClass();
  await expect(ukrainian.box("Link")).toHaveValue(/tries=5&v=1$/);
  await ukrainian.role("switch", "Include the language").check();
  await expect(ukrainian.role("switch", "Include the language")).toBeFocused();
  await expect(ukrainian.box("Link")).toHaveValue(/tries=5&lang=uk&v=1$/);
  await choose(player, "العربية");
  await expect(ukrainian.box("Link")).toHaveValue(/tries=5&lang=ar&v=1$/);
  await expectLanguage(player, "uk");
});

test("a language is fetched beside the wasm, and no English shows before it", async ({ player, page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.alter = async (path, body) => (path.startsWith("language-") && (await held), body);
  await page.goto(`${site.url}#/?lang=zh`, { waitUntil: "domcontentloaded" });
  await expect.poll(() => site.served.some((path) => path.endsWith(".wasm"))).toBe(true);
  await expect(page.locator("body")).toHaveText("Hunch", { useInnerText: true });
  release();
  await player.ready();
  await expect(page).toHaveTitle(inLanguage("zh")("Hunch: Games of number sense"));
  expect(fetched(site)).toEqual(["zh"]);
});

test.describe("a language that cannot be had", () => {
  test.use({ expectedErrors: /404/ });

  const faults = { missing: null, "another page": Buffer.from("<p>Sign in"), "other JSON": Buffer.from('{"error":1}') };
  for (const [fault, body] of Object.entries(faults)) {
    test(`because its file is ${fault}: the page says so, and carries on in English`, async ({ player, site }) => {
      site.alter = (path, sound) => (path.startsWith("language-de") ? body : sound);
      await player.open("#/lotto?lang=de");
      for (const said of [player.notices, player.live]) await expect(said).toContainText("carries on in English");
      await player.press("Quick pick");
      await player.draw();
      await player.open("#/lotto?lang=ar");
      await expect(player.page.getByRole("complementary")).toHaveCount(0);
      await player.open("#/lotto?lang=en");
      await expectLanguage(player, "en");
      await player.open("#/lotto?lang=de");
      await player.press("Dismiss");
      await expectLanguage(player, "en");
      await expect(player.figure("Tickets")).toHaveText("1");
    });
  }

  test.describe("by a German reader", () => {
    test.use({ locale: "de-DE" });

    test("leaves the page in German, after a reload too", async ({ player, page, site }) => {
      site.alter = (path, sound) => (path.startsWith("language-fr") ? null : sound);
      await player.open("#/lotto");
      await player.open("#/lotto?lang=fr");
      await expect(page.getByRole("complementary")).toContainText("auf Deutsch");
      await player.reload();
      await expect(page.getByRole("complementary")).toContainText("auf Deutsch");
      await expectLanguage(player, "de");
    });
  });
});

for (const tag of TAGS) {
  test(`in ${tag}, the numbers, amounts and lists that are printed can be typed back in`, async ({ player, page }) => {
    const native = speaking(player, tag);
    const numbers = new Intl.NumberFormat(tag, { numberingSystem: "latn" });

    await player.open(`#/guess?seed=otter&min=-1000000&max=1000000&lang=${tag}`);
    await native.enter("Please enter your name", "Sam");
    const ends = [-1e6, 1e6].map(numbers.format);
    await expect.poll(() => page.locator(MARKUP.guess.endsOfLine).allTextContents()).toEqual(ends);
    await native.guess(...ends, "٤٥");
    await expect(page.locator(MARKUP.guess.guesses)).toHaveText([...ends, "45"]);

    await player.open(`#/lotto?seed=otter&lang=${tag}`);
    await native.press("Quick pick");
    const picked = await native.balls("Your numbers");
    const list = (await player.live.textContent()).match(/\d.*\d/)[0];
    await native.press("Clear");
    await native.enter("Type your numbers", list);
    await expectBalls(native, "Your numbers", picked);

    await player.open(`#/lab?pick=1&from=2&price=1&prize1=12345.50&lang=${tag}`);
    const prize = native.role("table", "Odds").getByRole("cell").last();
    const printed = await prize.textContent();
    await native.box("Prize for 1 ($)").fill("1");
    await native.box("Prize for 1 ($)").fill(printed);
    await expect(prize).toHaveText(printed);
    await native.press("Until the jackpot");
    await expect(page).toHaveURL(new RegExp(`tickets=jackpot.*prize1=12345.50.*lang=${tag}`));
  });
}

test.describe("in Arabic", () => {
  test.use({ locale: "ar-EG", language: "ar", hasTouch: true });

  /** The characters that are drawn, from left to right. */
  const asSeen = (locator) =>
    locator.evaluate((element) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const drawn = [];
      while (walker.nextNode()) {
        const node = walker.currentNode;
        for (let place = 0; place < node.length; place++) {
          const range = new Range();
          range.setStart(node, place);
          range.setEnd(node, place + 1);
          const { x, y, width } = range.getBoundingClientRect();
          if (width > 0) drawn.push({ x, y, character: node.data[place] });
        }
      }
      drawn.sort((one, other) => (Math.abs(one.y - other.y) > 15 ? one.y - other.y : one.x - other.x));
      return drawn.map(({ character }) => character).join("");
    });
  const inLatin = async (locator) => (await asSeen(locator)).replace(/[\p{Script=Arabic}\p{M}\s،؟]+/gu, " ").trim();

  test("mathematics runs from left to right", async ({ player, page }) => {
    await player.open("#/guess?seed=otter&min=-20&max=20");
    await player.enter("Please enter your name", "Sam");
    await expect.poll(() => inLatin(player.role("group", "Keypad"))).toBe("1234567890−");
    await expect.poll(() => inLatin(page.locator(MARKUP.guess.line))).toBe("-2020");
    await player.open("#/lesson?counts=3&flash=3000&mode=present");
    for (const key of "hccpcr") await page.keyboard.press(key);
    await expect.poll(() => inLatin(player.main.getByText("="))).toBe("2 + 1 = 3");
    await player.open("#/lab?seed=otter&tickets=100");
    await player.labEnded();
    await expect.poll(() => inLatin(player.figure("Difference"))).toMatch(/^−\$\d+$/);
    await expect.poll(() => inLatin(page.locator(MARKUP.lab.xLabels).first())).toMatch(/^0.*100/);
    await player.role("table", "Odds").getByRole("button").nth(3).click();
    await expect.poll(() => inLatin(player.role("table", "Odds").getByText("×"))).toContain("20 × 18,424 = 368,480");
  });

  test("each side of a score is by its player, and a Latin name stays whole", async ({ player }) => {
    await player.open("#/asterisks?seed=otter");
    await player.press("Options");
    await player.enter("Player 1’s name", "4 J.R.!");
    for (const guess of [OTTER.counts[0], 20]) await player.enter(/enter a guess/, guess);
    await expect
      .poll(() => inLatin(player.role("group", "Score").getByText(player.say(/^\{\w+\} to \{\w+\}$/))))
      .toBe("0 1");
    const placeOf = (name) => player.role("group", "Score").getByText(name).boundingBox();
    const [one, two] = [await placeOf("4 J.R.!"), await placeOf(player.say("Player 2"))];
    expect(one.x).toBeGreaterThan(two.x);
    await expect.poll(() => inLatin(player.main.getByText(player.say(/wins the round/)))).toBe("!4 J.R.!");
  });
});

test("speech is in the page's language, by a voice of its region", async ({ player, page }) => {
  await page.addInitScript(() => {
    const voices = ["en-GB", "zh-HK", "zh-CN", "zh-TW"].map((lang) => ({ name: lang, lang, localService: true }));
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    const speak = ({ text, lang }) => (window.spoken = { text, lang });
    Object.assign(speechSynthesis, { getVoices: () => voices, cancel() {}, speak });
  });
  const chinese = speaking(player, "zh");
  await player.open("#/family?lang=zh");
  await chinese.role("switch", "Sound").click();
  await chinese.press("Add a player", "Add", "Start");
  const text = chinese.say("{name}, your turn!").replace("{name}", chinese.say("Circle"));
  await expect.poll(() => page.evaluate(() => window.spoken)).toEqual({ text, lang: "zh-CN" });
});

for (const [locale, tickets, separator] of [
  ["es-MX", "1,000,000", ","],
  ["es-ES", "1.000.000", ";"],
  ["en-IN", "10,00,000", ","],
  ["ar-SA", "1,000,000", ";"],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    const language = locale.split("-")[0];
    test.use({ locale, language: language === "en" ? null : language });

    test("numbers and the CSV follow the region", async ({ player }) => {
      await player.open("#/lab?tickets=1000000");
      await player.labEnded();
      await expect(player.box("Number of tickets")).toHaveValue(tickets);
      const csv = await player.download("Download CSV");
      expect(csv).toContain(player.say("Observed") + separator);
    });
  });
}

test("Android's voice is found, and a sentence waits for the last to be cancelled", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    window.SpeechSynthesisUtterance = function () {};
    navigator.audioSession = {};
    Object.defineProperty(speechSynthesis, "speaking", { value: true });
    Object.assign(speechSynthesis, {
      getVoices: () => [{ name: "English", lang: "eng-US-f000", localService: true }],
      cancel: () => window.calls.push("cancel"),
      speak: () => window.calls.push("speak"),
    });
  });
  await player.open("#/lotto");
  await player.role("switch", "Sound").click();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.press("Quick pick", "Draw");
  await expect.poll(() => page.evaluate(() => window.calls)).toEqual(["cancel", "cancel", "cancel"]);
  await player.wait(100);
  await expect
    .poll(() => page.evaluate(() => [window.calls[3], navigator.audioSession.type]))
    .toEqual(["speak", "playback"]);
});
