// The lab's workers.

export const withCores = (page, cores) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);

/**
 * Lets workers have only so many more jobs, so that a run stays part of the way through.
 * `reached` waits for their answers, and `end` lets later runs have all of theirs.
 */
export async function stallWorkers(page, jobs) {
  const stall = await page.evaluateHandle((jobs) => {
    const { postMessage } = Worker.prototype;
    let [given, answered] = [0, 0];
    const reached = new Promise((done) => {
      const count = () => ++answered === jobs && done();
      Worker.prototype.postMessage = function (job) {
        if (given++ >= jobs) return;
        this.addEventListener("message", count);
        postMessage.call(this, job);
      };
    });
    return { reached, restore: () => (Worker.prototype.postMessage = postMessage) };
  }, jobs);
  return {
    reached: () => stall.evaluate(({ reached }) => reached),
    end: () => stall.evaluate(({ restore }) => void restore()),
  };
}
