// A language in which every letter has an accent and every digit is wide. Whatever is still plain
// ASCII on the page has bypassed the phrases.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { po } from "gettext-parser";
import { entriesOf } from "../../scripts/lib/catalogue.js";
import { release } from "../../scripts/lib/release.js";

export const TAG = "en-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const MADE_UP = "àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ０１２３４５６７８９";

/** A text, with its blanks left alone, or a pattern of plain words. */
export function madeUp(english) {
  if (english instanceof RegExp) return new RegExp(madeUp(english.source));
  return english.replace(/\{\w+\}|[a-z\d]/gi, (found) => MADE_UP[PLAIN.indexOf(found)] ?? found);
}

/** The release build with this language added. */
export function siteInMadeUpLanguage(folder) {
  const file = po.parse(readFileSync("locales/hunch.pot"));
  file.headers["Plural-Forms"] = "nplurals=2; plural=(n != 1);";
  file.headers["X-Intl-Locale"] = "ja-u-nu-fullwide";
  for (const entry of entriesOf(file)) entry.msgstr = [entry.msgid, entry.msgid_plural].filter(Boolean).map(madeUp);
  mkdirSync(`${folder}/locales`, { recursive: true });
  writeFileSync(`${folder}/locales/${TAG}.po`, po.compile(file));
  release("target/trunk", `${folder}/locales`, `${folder}/site`);
  return `${folder}/site`;
}
