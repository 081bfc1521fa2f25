/**
 * Runs in the page, so it can use nothing outside itself. Makes moves in whichever game is open.
 * @param {number} count
 * @param {boolean} [toFrame] move at a quick player's pace, and wait for each move to be drawn
 * @returns {Promise<{ times: number[], nodes: number, save: number }>} each move's milliseconds,
 *   and the most elements and stored characters seen
 */
export async function makeMoves(count, toFrame = false) {
  /** @returns {Promise<unknown>} */
  const nextTask = () =>
    new Promise((done) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = done;
      channel.port2.postMessage(null);
    });
  const result = { times: /** @type {number[]} */ ([]), nodes: 0, save: 0 };
  for (let move = 0; move < count; move++) {
    const next = /** @type {HTMLElement} */ (document.querySelector("main .next"));
    if (next instanceof HTMLInputElement) next.value = String(20 + ((move * 7) % 44));
    if (toFrame) await new Promise((done) => setTimeout(done, 250));
    const start = performance.now();
    if (next instanceof HTMLInputElement) {
      next.form?.requestSubmit();
    } else if (next.matches(".ball")) {
      [...document.querySelectorAll("button")].find((button) => button.textContent === "Quick pick")?.click();
    } else {
      next.click();
    }
    // A task queued from a frame's callback runs once that frame is painted.
    if (toFrame) await new Promise(requestAnimationFrame);
    await nextTask();
    result.times.push(performance.now() - start);
    // The wait for a draw's balls is no part of a move.
    /** @type {HTMLElement | null} */ (document.querySelector("main .skip"))?.click();
    await nextTask();
    result.nodes = Math.max(result.nodes, document.getElementsByTagName("*").length);
    // Results, and the totals that they are folded into, have bounds of their own, which take long to reach.
    const records = Object.entries(localStorage).filter(([key]) => !/:(result:|totals)/.test(key));
    result.save = Math.max(result.save, records.flat().join("").length);
  }
  return result;
}
