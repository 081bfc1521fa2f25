// Leaving and interrupting, and Safari's limits, which stubs stand in for.
import { gather, takeTurn } from "./family.js";
import { expect, test } from "./test.js";

/** A sentence goes on until it is cancelled, or until a test clears `window.saying`. */
const stubSpeech = (page) =>
  page.addInitScript(() => {
    navigator.audioSession = { type: "auto" };
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    Object.defineProperty(speechSynthesis, "speaking", { get: () => Boolean(window.saying) });
    Object.assign(speechSynthesis, {
      getVoices: () => [{ name: "English", lang: "en-US", localService: true }],
      cancel: () => (window.saying = ""),
      speak: ({ text }) => (window.saying = text),
    });
  });
const expectSound = (page, saying, session) =>
  expect.poll(() => page.evaluate(() => [window.saying, navigator.audioSession.type])).toEqual([saying, session]);

test("a confirmation cuts a flash short, and it can be seen again", async ({ player }) => {
  await gather(player, [["Dad", "Grown-up"]]);
  await player.press("Start");
  await takeTurn(player);
  await player.flash();
  await player.press("End this game");
  await player.wait(10_000);
  await player.press("Cancel");
  await player.flash("Look again");
  await expect(player.asterisks.first()).toBeVisible();
});

test("the audio session is held while Hunch sounds, and Home stops the sound", async ({ player, page }) => {
  await stubSpeech(page);
  await gather(player, [["Mia", "Just starting"]]);
  await player.role("switch", "Sound").click();
  await player.press("Start");
  await player.wait(2_000);
  await expectSound(page, "Mia, your turn!", "playback");
  await page.evaluate(() => (window.saying = ""));
  await player.wait(250);
  await expectSound(page, "", "auto");

  await player.press("Ready");
  await expectSound(page, "How many?", "playback");
  await player.role("link", "Home").click();
  await expect(player.role("heading", "Hunch")).toBeVisible();
  await player.wait(250);
  await expectSound(page, "", "auto");
});

test("Read aloud stops at the next card", async ({ player, page }) => {
  await stubSpeech(page);
  await player.open("#/lesson?counts=3-4&mode=quiz");
  await player.press("Start", "Read aloud");
  await expectSound(page, "How many?", "playback");
  await player.enter("How many?", 3);
  await player.wait(250);
  await expectSound(page, "", "auto");
});

test("a wake lock that was refused is asked for again at the next key or tap", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.wakeLock.request = async () => {
      if (++window.asked < 3) throw new DOMException("No gesture came first.", "NotAllowedError");
      return { release() {} };
    };
  });
  await player.open("#/lesson?counts=9-7&mode=present");
  const steps = [() => {}, () => player.key("r"), () => player.press("Next"), () => player.key("r")];
  for (const [place, step] of steps.entries()) {
    await step();
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(Math.min(place + 1, 3));
  }
});

test("an edit makes one history call, and one that is refused is made again", async ({ player, page }) => {
  await player.open("#/lesson?counts=5-6");
  await page.evaluate(() => {
    const replaceState = history.replaceState.bind(history);
    window.callsLeft = 3;
    history.replaceState = (...values) => {
      if (window.callsLeft-- <= 0) throw new DOMException("Too many calls.", "SecurityError");
      replaceState(...values);
    };
  });
  await player.box("Title").pressSequentially("monday");
  await player.wait(2_000);
  await expect(page).toHaveURL(/title=mon(&|$)/);
  await page.evaluate(() => (window.callsLeft = 100));
  await player.wait(500);
  await expect(page).toHaveURL(/title=monday(&|$)/);
  await player.reload();
  await expect(player.box("Title")).toHaveValue("monday");
});
