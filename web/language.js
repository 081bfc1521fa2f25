// Chooses the visitor's language, fetches it beside the wasm, and translates what is plain HTML.
// It is inlined in the page's head, ahead of boot.js. Once the app runs, the requests come from there.
/* exported HUNCH_LANGUAGE */
const HUNCH_LANGUAGE = (() => {
  const TIMEOUT_MS = 15_000;
  const IN_LINK = /[?&](?:amp;)?lang=([\w-]+)/i;
  const NO_TRANSLATION = { catalogue: "", locale: "en", direction: "ltr", phrases: {} };
  /** @type {OfferedLanguage} */
  const ENGLISH = { tag: "en", name: "English", address: "", whileLoading: NO_TRANSLATION };

  const root = document.documentElement;
  const listed = document.querySelector("meta[name=languages]")?.getAttribute("content");
  /** @type {OfferedLanguage[]} */
  const offered = [ENGLISH, ...JSON.parse(listed || "[]")];
  /** @type {OfferedLanguage | undefined} */
  let wanted;
  /** The last one that could be had. @type {{ tag: string, translation: Translation } | undefined} */
  let loaded;
  let linked = location.hash.match(IN_LINK)?.[1];
  /** @type {Translation & { tag: string, isFallback: boolean }} */
  let current = { ...NO_TRANSLATION, tag: ENGLISH.tag, isFallback: false };

  /** As src/i18n/catalogue.rs does it. @param {string} english */
  function translate(english) {
    const step = (/** @type {number} */ hash, /** @type {number} */ byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0;
    return current.phrases[new TextEncoder().encode(english).reduce(step, 0x811c9dc5)]?.[0] ?? english;
  }

  /** The parts that are plain HTML. */
  const plainParts = new Promise((done) => addEventListener("DOMContentLoaded", done)).then(() => [
    ...document.querySelectorAll("title, meta[name=description], #home, #start-up"),
  ]);
  /** @type {{ node: Node, english: string }[] | undefined} */
  let plainTexts;

  /** @param {Element} part */
  const textsOf = (part) =>
    [part, ...part.querySelectorAll(":not(noscript, #corner *)")]
      .flatMap((element) => [
        ...[...element.childNodes].filter((node) => node instanceof Text),
        ...["aria-label", "content"].flatMap((name) => element.getAttributeNode(name) ?? []),
      ])
      .map((node) => ({ node, english: node.nodeValue?.trim().replace(/\s+/g, " ") ?? "" }))
      .filter(({ english }) => english);

  /** @param {Element[]} parts */
  function translatePage(parts) {
    const numbers = new Intl.NumberFormat(current.locale);
    for (const { node, english } of (plainTexts ??= parts.flatMap(textsOf)))
      node.nodeValue = /^\d+$/.test(english) ? numbers.format(Number(english)) : translate(english);
    Object.assign(root, { lang: current.tag, dir: current.direction });
  }

  /** @param {string} address @param {AbortSignal} signal @returns {Promise<Translation>} */
  async function download(address, signal) {
    if (!address) return NO_TRANSLATION;
    // As scripts/lib/catalogue.js packs it. Any other JSON, such as a proxy's refusal, throws.
    const { steps, texts, ...rest } = await (await fetch(address, { signal })).json();
    let key = 0;
    const entry = (/** @type {number} */ step, /** @type {number} */ place) => [(key += step), texts[place]];
    const translation = { ...rest, phrases: Object.fromEntries(steps.map(entry)) };
    return { ...translation, catalogue: JSON.stringify(translation) };
  }

  /** With the region of the browser's first tag in that language, if it has one. @param {string} locale */
  function inReadersRegion(locale) {
    const [language] = locale.split("-");
    const tag = navigator.languages.find((tag) => tag.toLowerCase().split("-")[0] === language);
    const region = tag?.match(/-([A-Z]{2}|\d{3})(?:-|$)/i)?.[1];
    if (!region) return locale;
    // Taiwan's region alone would bring another script than the translation's.
    const script = language === "zh" ? new Intl.Locale(locale).maximize().script : undefined;
    return new Intl.Locale(locale, { region, script }).toString();
  }

  /**
   * If the language cannot be had, the page stays in the one that it is in. At start-up it takes the
   * browser's instead, or else English.
   * @param {OfferedLanguage} language
   */
  async function load(language) {
    wanted = language;
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), TIMEOUT_MS);
    const attempt = (/** @type {OfferedLanguage} */ { tag, address }) =>
      download(address, timeout.signal).then(
        (translation) => ({ tag, translation }),
        () => undefined,
      );
    const got = (await attempt(language)) ?? loaded ?? (await attempt(choose([])));
    const parts = await plainParts;
    if (language !== wanted) return;
    loaded = got ?? { tag: ENGLISH.tag, translation: NO_TRANSLATION };
    const { tag, translation } = loaded;
    current = { ...translation, locale: inReadersRegion(translation.locale), tag, isFallback: tag !== language.tag };
    // A page that has only ever been in English is left alone.
    if (plainTexts || current.tag !== ENGLISH.tag) translatePage(parts);
    root.removeAttribute("data-translating");
    dispatchEvent(new Event("hunch:language"));
  }

  /** The translation for the first of these tags that has one. @param {unknown[]} requests */
  function find(requests) {
    const tags = requests.map((tag) => String(tag).toLowerCase().replaceAll("_", "-"));
    const named = (/** @type {string} */ tag) => offered.find((language) => language.tag.toLowerCase() === tag);
    const shortened = (/** @type {string} */ tag) => [tag, ...[2, 1].map((parts) => tag.split("-", parts).join("-"))];
    return tags.flatMap(shortened).flatMap((tag) => named(tag) ?? [])[0];
  }

  /** @param {unknown[]} requests */
  const choose = (requests) => find([...requests, ...navigator.languages]) ?? ENGLISH;

  /** A Dutch reader gets the page in English, and still has a Dutch spreadsheet. */
  function spreadsheetLocale() {
    const [own] = navigator.languages;
    return own && !find([linked, own]) ? own : current.locale;
  }

  /** @param {string | undefined} inLink @param {string | undefined} stored */
  function request(inLink, stored) {
    linked = inLink;
    const language = choose([linked, stored]);
    if (language !== wanted) load(language);
  }

  function storedRequest() {
    try {
      return JSON.parse(localStorage.getItem("hunch:setting:language") ?? "null");
    } catch {
      // There is no storage, or the setting is damaged. The app deals with that.
    }
  }

  /** @param {string} hash @param {string | undefined} tag */
  function withLanguage(hash, tag) {
    const bare = hash.replace(IN_LINK, "") || "#/";
    return tag ? `${bare}${bare.includes("?") ? "&" : "?"}lang=${tag}` : bare;
  }

  // People also write it before the #.
  const misplaced = location.search.match(IN_LINK)?.[1];
  if (misplaced && !linked) {
    linked = misplaced;
    history.replaceState(null, "", location.pathname + withLanguage(location.hash, linked));
  }

  // A link's language goes along from screen to screen and into new tabs, and so outlasts a reload.
  for (const use of ["click", "auxclick", "contextmenu"])
    addEventListener(use, ({ target }) => {
      const link = target instanceof Element ? target.closest('a[href^="#/"]') : null;
      link?.setAttribute("href", withLanguage(link.getAttribute("href") ?? "", linked));
    });
  addEventListener("online", () => current.isFallback && wanted && load(wanted));

  const first = choose([linked, storedRequest()]);
  // Until the language arrives, only the loading screen shows, with the few phrases that are in the page.
  if (first !== ENGLISH) {
    root.toggleAttribute("data-translating", true);
    current = { ...current, ...first.whileLoading, tag: first.tag };
    plainParts.then(translatePage);
  }
  return { loaded: load(first), translate, request, spreadsheetLocale, offered: () => offered, current: () => current };
})();
