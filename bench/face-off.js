/**
 * Runs in the page, so it can use nothing outside itself. Answers questions in Face-off.
 * @param {number} count
 * @returns {Promise<number[]>} the milliseconds from each press to the end of the frame that shows its result
 */
export async function pressInFaceOff(count) {
  const pause = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
  const times = [];
  while (times.length < count) {
    const answer = find(".half button:not([aria-disabled])");
    if (!answer || find(".cue")) {
      // "Start", or the button that carries on or starts a rematch.
      find("main button.next")?.click();
      await pause(100);
      continue;
    }
    await pause(250);
    const start = performance.now();
    answer.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
    answer.dispatchEvent(new PointerEvent("pointerup", { bubbles: true, pointerType: "touch" }));
    await new Promise(requestAnimationFrame);
    // A task queued from a frame's callback runs once that frame is painted.
    await new Promise((done) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = done;
      channel.port2.postMessage(null);
    });
    times.push(performance.now() - start);
    if (!find(".half .tick")) throw new Error("A press in Face-off did not show its result by the next frame.");
  }
  return times;
}
