// The few things that tests find by their markup, because they are drawings or are hidden from screen
// readers. Everything else is found by role, name or text.
export const MARKUP = {
  asterisks: { victory: ".victory" },
  guess: { endsOfLine: ".ends > span", line: ".ends", guesses: ".clues b" },
  family: {
    questionPicture: ".question svg",
    side: ".side",
    countedMarks: ".numbers text",
    dots: ".small-marks",
    tick: ".tick",
    newPoint: ".landing",
  },
  lab: { earlierRuns: ".chart > svg .faint", xLabels: ".x-labels" },
};
