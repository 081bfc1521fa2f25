/** @param {number[]} values @param {number} share */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);

/**
 * Prints a figure, and whether it meets its goal. A miss fails the run.
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 * @param {{ least?: number, most?: number }} [goal]
 */
export function report(what, value, unit, { least, most } = {}) {
  const missed = value < (least ?? -Infinity) || value > (most ?? Infinity);
  const goal = least !== undefined ? `at least ${least}` : most !== undefined ? `at most ${most}` : "";
  const figure = value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 2 : 0 });
  console.log(`  ${what.padEnd(52)}${figure.padStart(9)} ${unit.padEnd(6)}${goal}${missed ? "  MISSED" : ""}`);
  if (missed) process.exitCode = 1;
}
