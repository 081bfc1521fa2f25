// The walks behind the pictures in the README and docs/teachers.md. Each starts from empty storage, and
// calls `take` with the name of a file in docs/pictures.
import { score, showMarks } from "./face-off.js";
import { guessing, lotto, quickEyes } from "./match.js";
import { SIZES } from "./player.js";
import { CHAPTERS } from "./tour/index.js";

const WIDE = { viewport: { width: 960, height: 540 } };
const LAPTOP = { viewport: { width: 1024, height: 600 } };
const TALL = { viewport: { width: 960, height: 720 } };
const TABLET = { viewport: { width: 960, height: 600 }, hasTouch: true, isMobile: true };

/** Plays to two games each, and stops in the Face-off that decides the match. */
async function match(player, take) {
  const tap = (control) => player.click(control);
  await player.open("#/match?seed=otter");
  await player.rename("Player 1", "Mia");
  await player.rename("Player 2", "Leo");
  await player.press("Start");
  for (let point = 0; point < 7; point++) await score(player, 0);
  await player.press("Next game");
  await guessing(player, tap);
  await player.press("Next game");
  await lotto(player, tap);
  const winsOfLeo = await player.page.locator(".games-so-far .player-two").count();
  await player.press("Next game");
  await quickEyes(player, tap, winsOfLeo < 2 ? 1 : 0);
  await player.press("Next game", "Start");
  for (const seat of [0, 1, 1, 0, 0]) await score(player, seat);
  await showMarks(player);
  await take("match");
}

async function plan(player, take) {
  await player.open("#/teachers");
  await player.role("radio", "6").check();
  await take("teacher-choose");
  await player.role("link", "Make a lesson").click();
  await player.box("Numbers").fill("7 12 8+5 7+?=10");
  await player.box("Title").fill("Monday");
  await take("teacher-type");
  await player.press("Present");
  for (const key of "nnr") await player.key(key);
  await take("teacher-present");
  await player.role("link", "Edit the lesson").click();
  await player.press("Print");
  await take("teacher-print", { fullPage: true, clip: { x: 0, y: 0, width: LAPTOP.viewport.width, height: 770 } });
}

const ANSWERS = { Ava: [7, 12, 13, 3], Jo: [7, 11, 13, 7], Sam: [7, 12, 13, 7] };

async function quiz(player, take) {
  await player.open("#/lesson?counts=7-12-8p5-7to10&title=Monday");
  await player.press("Quiz");
  await player.role("link", "Try it here").click();
  for (const [name, answers] of Object.entries(ANSWERS)) {
    await player.enter("Your name, if you wish", name);
    for (const [card, answer] of answers.entries()) {
      if (name === "Sam" && card === 2) await take("teacher-quiz");
      await player.enter(/^How many/, answer);
    }
    await player.press("Next pupil");
  }
  await player.click(player.role("link", "End the quiz"));
  const [one, other] = (await player.text(/^For the teacher/).textContent()).match(/\d+/g);
  await take("teacher-end", { clip: { x: 0, y: 0, width: TABLET.viewport.width, height: 330 } });
  await player.enter(/^For the teacher/, one * other);
  await player.press("Class results");
  await take("teacher-results", { fullPage: true });
}

async function share(player, take) {
  await player.open("#/guess");
  await player.shareWithClass();
  await take("teacher-share");
}

async function arabic(player, take) {
  await player.open("#/lotto");
  await take("phone-arabic");
}

/** A walk that takes one picture, at one state of a chapter of the tour. */
function fromTour(title, state, name) {
  const { walk } = CHAPTERS.find((chapter) => chapter.title === title);
  return (player, take) => walk(player, (reached) => reached === state && take(name));
}

/** `device` has the options for the walk's page. */
export const WALKS = [
  { device: WIDE, walk: match },
  { device: LAPTOP, walk: plan },
  { device: TABLET, walk: quiz },
  { device: TALL, walk: share },
  { device: TALL, walk: fromTour("lessons", "lesson-two-ways", "lesson") },
  { device: WIDE, walk: fromTour("the lab", "lab-answer", "lab") },
  { device: SIZES.phone, walk: fromTour("home and the plain pages", "home", "phone-home") },
  { device: SIZES.phone, walk: fromTour("the family game", "family-question-0", "phone-family") },
  {
    device: { ...SIZES.phone, colorScheme: "dark" },
    walk: fromTour("Guess the number", "guess-hunting", "phone-guess"),
  },
  { device: { ...SIZES.phone, locale: "ar" }, walk: arabic },
];
