// Every screen and state, in chapters that each start from empty storage. The screen, phrase and
// translation tests and scripts/pictures all take it.
//
// A chapter calls `look` with the name of each state that it reaches. `FITS` marks the states that must
// need no scrolling. A chapter with `hasNames` gives its players `name`, if there is one.
import { asterisks, asterisksWays } from "./asterisks.js";
import { family } from "./family.js";
import { guess } from "./guess.js";
import { lab } from "./lab.js";
import { lesson, quiz } from "./lesson.js";
import { lotto } from "./lotto.js";
import { pages } from "./pages.js";

export const CHAPTERS = [
  { title: "the family game", walk: family, hasNames: true },
  { title: "the lab", walk: lab },
  { title: "Guess the number", walk: guess, hasNames: true },
  { title: "lessons", walk: lesson },
  { title: "Asterisks", walk: asterisks, hasNames: true },
  { title: "other ways to play Asterisks", walk: asterisksWays },
  { title: "a quiz", walk: quiz, hasNames: true },
  { title: "Super Lotto", walk: lotto },
  { title: "home and the plain pages", walk: pages },
];
