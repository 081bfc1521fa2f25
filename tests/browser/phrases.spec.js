import { madeUp, SITE, TAG, untranslated } from "./made-up-language.js";
import { Player, SIZES } from "./player.js";
import { expect, test } from "./test.js";
import { CHAPTERS } from "./tour/index.js";

test.use({ ...SIZES.phone, locale: TAG, contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ site }) => void (site.folder = SITE));

/**
 * Runs in the page. As a browser's translation does, it swaps every text node for a wrapped copy. If the
 * page then edits or removes an original, the screen goes stale, and `staleTexts` lists that text.
 */
function wrapEveryText() {
  const [copies, removed] = [new Map(), []];
  const wrap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const isBare = ({ data, parentElement }) => data.trim() && parentElement.matches(":not(font, noscript)");
    for (const text of texts.filter(isBare)) {
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
      text.replaceWith(font);
      copies.set(text, font);
    }
  };
  // A browser translates what it has been shown, so not before the page has its own language.
  const wrapOnceReady = () => document.documentElement?.dataset.state === "ready" && wrap();
  new MutationObserver(wrapOnceReady).observe(document, { childList: true, attributes: true, subtree: true });

  const { removeChild } = Node.prototype;
  Node.prototype.removeChild = function (child) {
    if (copies.has(child)) removed.push(child);
    return removeChild.call(this, child);
  };
  const isStale = ([text, copy]) => copy.isConnected && (removed.includes(text) || text.data !== copy.textContent);
  window.staleTexts = () => [...copies].filter(isStale).map(([, copy]) => copy.textContent);
}

for (const { title, walk } of CHAPTERS) {
  test(`${title}: every text is a phrase, and stays right when a browser translates it`, async ({ player, page }) => {
    test.setTimeout(180_000);
    await page.addInitScript(wrapEveryText);
    await walk(new Player(page, player.url, madeUp), async (state) => {
      await expect.soft.poll(() => page.evaluate(untranslated), state).toEqual([]);
      await expect.soft.poll(() => page.evaluate(() => window.staleTexts()), state).toEqual([]);
    });
    await expect(page.locator("html")).toHaveAttribute("lang", TAG);
    await expect(page.locator("h1 font").first()).toBeAttached();
  });
}

test("a text that is edited or removed after it was wrapped is found stale", async ({ player, page }) => {
  await page.addInitScript(wrapEveryText);
  await player.open();
  const texts = await page.evaluateHandle(() =>
    ["a", "b", "c"].map((text) => document.body.appendChild(new Text(text))),
  );
  await texts.evaluate(([edited, removed]) => {
    edited.data = "x";
    try {
      document.body.removeChild(removed);
    } catch {
      // Yew carries on, too.
    }
  });
  await expect.poll(() => page.evaluate(() => window.staleTexts())).toEqual(["a", "b"]);
});

test.describe("start-up", () => {
  test.use({ expectedErrors: /./ });

  test("says in that language why it failed", async ({ page, site }) => {
    site.alter = (path, body) => (path.endsWith(".wasm") ? null : body);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(madeUp("Hunch could not be downloaded."));
    await expect.poll(() => page.evaluate(untranslated)).toEqual([]);
  });
});
