// Screen sizes, themes and languages, which a page is switched between where it stands.
import { TRANSLATED } from "./translated.js";

const PLAIN = { touch: false, scale: 1, fontSize: 16, colorScheme: "light", forcedColors: "none", language: "en" };
const display = (name, ...settings) => Object.assign({ name }, PLAIN, ...settings);

const chromebook = { width: 1366, height: 768, mustFit: true };
const phone = { width: 360, height: 640, touch: true, mustFit: true };
const narrow = { width: 320, height: 568, touch: true };

/** Where the tour is walked. */
export const CHROMEBOOK = display("a Chromebook", chromebook, { axe: true });
export const NARROW = display("320 px", narrow);

/** For the quick check. */
export const MAIN_DISPLAYS = [
  CHROMEBOOK,
  display("a projector", { width: 1920, height: 1080, mustFit: true }),
  display("a phone, in Arabic", phone, { language: "ar" }),
  display("a phone, dark", phone, { colorScheme: "dark" }),
  display("320 px, in de", narrow, { language: "de" }),
];

/** For `scripts/test --all`. */
export const ALL_DISPLAYS = [
  CHROMEBOOK,
  display("a projector", { width: 1920, height: 1080, mustFit: true }),
  display("a Chromebook at 200% zoom, in forced colours", {
    width: 683,
    height: 384,
    scale: 2,
    forcedColors: "active",
  }),
  display("a Chromebook, in Arabic", chromebook, { language: "ar" }),
  display("a phone, dark", phone, { colorScheme: "dark", axe: true }),
  display("a phone with its font at 200%", phone, { fontSize: 32, mustFit: false }),
  display("a phone held sideways", { width: 640, height: 360, touch: true }),
  NARROW,
  display("a phone, in Arabic", phone, { language: "ar", axe: true }),
  ...TRANSLATED.map(({ tag }) => display(`320 px, in ${tag}`, narrow, { language: tag, axe: tag === "de" })),
];

/** Runs in the page, and switches its language as another tab would. */
function switchLanguage(tag) {
  if (document.documentElement.lang === tag) return;
  const key = "hunch:setting:language";
  return new Promise((done) => {
    addEventListener("hunch:language", () => done(), { once: true });
    localStorage.setItem(key, JSON.stringify(tag));
    dispatchEvent(new StorageEvent("storage", { key, storageArea: localStorage }));
  });
}

/**
 * Runs in the page, and answers its media queries as a touch screen or a mouse would. Chromium's own
 * touch emulation cannot bring the mouse back once it has been on.
 */
function emulatePointer(touch) {
  const [yes, no, values] = ["(width)", "(width: 0)", touch ? ["none", "coarse"] : ["hover", "fine"]];
  const answered = (query) =>
    query.replace(/\((?:any-)?(?:hover|pointer): ?(\w+)\)/g, (_, value) => (values.includes(value) ? yes : no));
  window.real ??= {
    matchMedia: matchMedia.bind(window),
    queries: [...document.styleSheets[0].cssRules].flatMap(({ media }) => (media ? [[media, media.mediaText]] : [])),
  };
  window.matchMedia = (query) => window.real.matchMedia(answered(query));
  for (const [media, query] of window.real.queries) if (answered(query) !== query) media.mediaText = answered(query);
}

/** Gives a function that shows the page on a display. The page starts on `CHROMEBOOK`. */
export async function displaySwitcher(page) {
  const cdp = await page.context().newCDPSession(page);
  let shown = CHROMEBOOK;
  return async (display) => {
    const { width, height, scale, touch, fontSize, colorScheme, forcedColors, language } = display;
    const differs = (...settings) => settings.some((setting) => display[setting] !== shown[setting]);
    if (differs("width", "height")) {
      // The page hears of a new size only at its next frame, and some of it is redrawn then.
      const resized = await page.evaluateHandle(() => [new Promise((done) => (onresize = () => done()))]);
      await cdp.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: scale, mobile: false });
      await resized.evaluate(([event]) => event);
    }
    if (differs("fontSize")) await cdp.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
    if (differs("colorScheme", "forcedColors")) await page.emulateMedia({ colorScheme, forcedColors });
    if (differs("touch")) {
      await page.evaluate(emulatePointer, touch);
      // The page looks for a touch screen when it draws, and a change of language redraws all of it.
      if (!differs("language")) await page.evaluate(switchLanguage, language === "en" ? "de" : "en");
    }
    if (differs("touch", "language")) await page.evaluate(switchLanguage, language);
    shown = display;
  };
}
