import { FITS, lookInDialog } from "./steps.js";

async function lesson(player, look) {
  await player.open("#/teachers");
  await look("teachers");
  await player.open("#/lesson");
  await look("lesson-empty");
  await player.box("Numbers").fill("7 12 8+5 7+?=10");
  await player.box("Title").fill(player.say("Monday"));
  await player.main.getByText(player.say("How the cards look")).click();
  await look("lesson-editor");
  await lookInDialog(player, look, "Change card 2", "lesson-card");
  await lookInDialog(player, look, "Fill at random", "lesson-fill");
  await lookInDialog(player, look, "Quiz", "lesson-quiz-options");
  await lookInDialog(player, look, "Share", "lesson-share", "For a class", "Put it in a class page");
  await player.press("Print");
  await player.role("radio", "2").check();
  await look("lesson-sheet");
  await player.open("#/lesson?counts=9-12&layout=scatter-rows4&flash=3000&mode=present");
  await look("lesson-covered", FITS);
  await player.page.keyboard.type("hcccccpcccpc");
  await look("lesson-colouring", FITS);
  await player.page.keyboard.type("wcccpcccpcccgr");
  await look("lesson-two-ways");
  await player.open("#/lesson?counts=8p5-7to10&mode=present");
  await player.page.keyboard.type("n");
  await look("lesson-missing-part", FITS);
  await player.page.keyboard.type("rn");
  await look("lesson-ending", FITS);
}

async function quiz(player, look, name) {
  await player.open("#/lesson?counts=7-9-12-15-20&feedback=1");
  await player.press("Quiz");
  await player.role("link", "Try it here").click();
  await look("quiz-welcome", FITS);
  await player.enter("Your name, if you wish", name || player.say("Robin"));
  await look("quiz-asking", FITS);
  for (const given of [7, 8, 12, 15, 20]) {
    await player.enter("How many?", given);
    if (given === 8) await look("quiz-marked", FITS);
    await player.press("Next");
  }
  await look("quiz-result", FITS);
  await player.press("Next pupil");
  await look("quiz-hand-in", FITS);
  await player.open("#/lesson?counts=7-9-12-15-20&feedback=1&mode=results");
  await look("quiz-running");
  const factors = (await player.main.locator("label").textContent()).normalize("NFKC").match(/\d+/g);
  await player.main.getByRole("textbox").fill(String(factors[0] * factors[1]));
  await player.press("End the quiz");
  await look("class-results");
}

export const chapters = [
  { title: "lessons", walk: lesson },
  { title: "a quiz", walk: quiz, hasNames: true },
];
