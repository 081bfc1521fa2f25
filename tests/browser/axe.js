import axe from "axe-core";

const OPTIONS = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
const RUN = `axe.run(${JSON.stringify(OPTIONS)}).then(({ violations }) => violations.map(({ id, nodes }) => id + ": " + nodes[0].html))`;

/**
 * Gives a function that lists the page's axe violations. axe runs in an isolated world, since it needs
 * timers that are not paused, and it is loaded once for each document.
 */
export async function axeChecker(page) {
  const cdp = await page.context().newCDPSession(page);
  const { frameTree } = await cdp.send("Page.getFrameTree");
  return async () => {
    const world = await cdp.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id, worldName: "axe" });
    const evaluate = async (expression) => {
      const options = { expression, contextId: world.executionContextId, awaitPromise: true, returnByValue: true };
      const { result, exceptionDetails } = await cdp.send("Runtime.evaluate", options);
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    };
    if (await evaluate("!globalThis.axe")) await evaluate(`${axe.source};0`);
    return evaluate(RUN);
  };
}
