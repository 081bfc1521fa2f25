// Fetches the visitor's language beside the wasm, and translates what is plain HTML. It is inlined
// in the page's head, ahead of boot.js.
/* exported language */
const language = (() => {
  const root = document.documentElement;
  /** @type {Record<string, string[]>} */
  let phrases = {};

  /** As src/language/catalogue.rs does it. @param {string} english */
  function translate(english) {
    const step = (/** @type {number} */ hash, /** @type {number} */ byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0;
    return phrases[new TextEncoder().encode(english).reduce(step, 0x811c9dc5)]?.[0] ?? english;
  }

  /** @returns {string[] | undefined} the tag and the address of the wanted language, unless it is English */
  function choose() {
    const listed = document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "";
    const offered = [...listed.split(" ").map((entry) => entry.split("=")), ["en"]];
    const tags = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
    const chosen = tags.map((tag) => offered.find((entry) => entry[0] === tag)).find(Boolean);
    return chosen?.[1] ? chosen : undefined;
  }

  /** @param {string} locale */
  function translatePage(locale) {
    const numbers = new Intl.NumberFormat(locale);
    /** @param {string} text */
    const said = (text) => (/^\d+$/.test(text) ? numbers.format(Number(text)) : translate(text));
    for (const element of document.querySelectorAll("title, meta[name=description], body :not(noscript)")) {
      const texts = [...element.childNodes].filter((node) => node instanceof Text);
      for (const node of [...texts, element.getAttributeNode("aria-label"), element.getAttributeNode("content")]) {
        const english = node?.nodeValue?.trim().replace(/\s+/g, " ");
        if (node && english) node.nodeValue = said(english);
      }
    }
  }

  /** @param {string[]} chosen */
  async function load([tag, address]) {
    // Nothing shows until it is translated.
    root.toggleAttribute("data-translating", true);
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    const catalogue = await (await fetch(address)).text();
    const { locale, phrases: fetched } = JSON.parse(catalogue);
    await parsed;
    phrases = fetched;
    translatePage(locale);
    root.lang = tag;
    globalThis.HUNCH_LANGUAGE = { locale, catalogue };
  }

  const chosen = choose();
  // If the language cannot be had, the page carries on in English.
  const loaded = Promise.resolve(chosen && load(chosen))
    .catch(() => {})
    .then(() => root.removeAttribute("data-translating"));
  return { translate, loaded };
})();
