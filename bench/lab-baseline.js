/** @typedef {{ pick: number, from: number, bonus?: number, pick2?: number, from2?: number }} Design */

/**
 * Runs in the page: a partial Fisher–Yates shuffle on typed arrays with Math.random.
 * @param {{ design: Design, draws: number }} run
 * @returns {{ perSecond: number, counts: number[] }}
 */
export function baseline({ design: { pick, from, bonus = 0, pick2 = 0, from2 = 0 }, draws }) {
  /** @param {number} length @param {number} picks */
  const drum = (length, picks) => ({
    balls: Uint8Array.from({ length }, (_, index) => index),
    picked: Uint8Array.from({ length }, (_, index) => Number(index < picks)),
  });
  /** Draws the balls from `first` up to `end`, and counts the matches. @param {ReturnType<drum>} drum @param {number} first @param {number} end */
  function matches({ balls, picked }, first, end) {
    let found = 0;
    for (let place = first; place < end; place++) {
      const other = place + ((Math.random() * (balls.length - place)) | 0);
      const ball = balls[other];
      balls[other] = balls[place];
      balls[place] = ball;
      found += picked[ball];
    }
    return found;
  }
  const [main, second] = [drum(from, pick), drum(from2, pick2)];
  const counts = new Float64Array(3 * (pick + 1));
  const start = performance.now();
  for (let draw = 0; draw < draws; draw++) {
    counts[3 * matches(main, 0, pick) + matches(main, pick, pick + bonus) + matches(second, 0, pick2)]++;
  }
  return { perSecond: (draws / (performance.now() - start)) * 1000, counts: [...counts] };
}
