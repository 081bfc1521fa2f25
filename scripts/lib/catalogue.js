// Compiles a PO file into what src/language/catalogue.rs and web/language.js read.
import { runInNewContext } from "node:vm";
import { po } from "gettext-parser";

/**
 * The 32-bit FNV-1a hash of the context and the English, as UTF-8.
 * @param {string} context @param {string} english
 */
export const keyOf = (context, english) =>
  Buffer.from(context + english).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);

/** @param {import("gettext-parser").GetTextTranslations} file */
export const entriesOf = (file) =>
  Object.values(file.translations)
    .flatMap((context) => Object.values(context))
    .filter((entry) => entry.msgid);

/**
 * The form of each count below 200, as a digit, so that the page needs no parser for the rule.
 * @param {string | undefined} header
 */
function pluralForms(header) {
  const rule = header?.match(/plural=([n\d\s%<>=!&|?:()]+);?\s*$/)?.[1];
  if (!rule) throw new Error(`The header Plural-Forms is missing, or is not arithmetic on n: ${header}`);
  return String(runInNewContext(`Array.from({ length: 200 }, (_, n) => Number(${rule})).join("")`));
}

/** @param {Buffer} bytes @param {string} tag the language's, which is its locale unless a header names one */
export function compile(bytes, tag) {
  const file = po.parse(bytes);
  const finished = entriesOf(file).filter(
    (entry) => entry.msgstr.every(Boolean) && !entry.comments?.flag?.includes("fuzzy"),
  );
  return {
    locale: file.headers["X-Intl-Locale"] ?? tag,
    plural_forms: pluralForms(file.headers["Plural-Forms"]),
    phrases: Object.fromEntries(finished.map((entry) => [keyOf(entry.msgctxt ?? "", entry.msgid), entry.msgstr])),
  };
}
