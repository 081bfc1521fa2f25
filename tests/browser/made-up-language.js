// A language in which every letter has an accent and every digit is wide. Whatever is still plain
// ASCII on the page has bypassed the phrases.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { po } from "gettext-parser";
import { entriesOf, translationsIn } from "../../scripts/lib/catalogue.js";
import { addLanguages } from "../../scripts/lib/languages.js";

export const TAG = "en-XA";
/** The release build with this language added, which is made before any test runs. */
export const SITE = "target/made-up-language";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const MADE_UP = "àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ０１２３４５６７８９";

/** A text, with its blanks left alone, or a pattern of plain words. */
export function madeUp(english) {
  if (english instanceof RegExp) return new RegExp(madeUp(english.source));
  return english.replace(/\{\w+\}|[a-z\d]/gi, (found) => MADE_UP[PLAIN.indexOf(found)] ?? found);
}

export default function buildSite() {
  const file = po.parse(readFileSync("locales/hunch.pot"));
  file.headers["Plural-Forms"] = "nplurals=2; plural=(n != 1);";
  file.headers["X-Intl-Locale"] = "ja-u-nu-fullwide";
  for (const entry of entriesOf(file)) entry.msgstr = [entry.msgid, entry.msgid_plural].filter(Boolean).map(madeUp);
  rmSync(SITE, { recursive: true, force: true });
  cpSync("dist", SITE, { recursive: true });
  addLanguages([...translationsIn("locales"), { tag: TAG, bytes: po.compile(file) }], SITE);
}

/** Runs in the page. Seeds, links and key caps are the same in every language, and so is the tour's seed in a sentence. */
export function untranslated() {
  const texts = [...document.querySelectorAll("title, body :not(noscript)")]
    .filter((element) => !element.closest("[translate=no]"))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...["aria-label", "aria-description", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)),
      element.matches("[type=text]:not([name=seed])") ? element.defaultValue : "",
    ]);
  return texts.filter((text) => /[a-z\d]/i.test(text?.replace("“otter”", "") ?? ""));
}
