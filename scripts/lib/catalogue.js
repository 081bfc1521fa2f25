// Compiles a PO file into what src/i18n/catalogue.rs and web/language.js read.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { runInNewContext } from "node:vm";
import { po } from "gettext-parser";
import { filesOf } from "./files.js";

/** @type {Record<string, string>} */
const SCRIPTS = { latin: "Latn", cyrillic: "Cyrl" };

/** gettext's `pt_BR` and `sr@latin` as a browser's `pt-BR` and `sr-Latn`. @param {string} name */
export function tagOf(name) {
  const [place, modifier] = name.split("@");
  const [language, ...region] = place.split(/[_-]/);
  const script = SCRIPTS[modifier];
  return [language, script, ...region, script ? undefined : modifier].filter(Boolean).join("-");
}

/** Each PO file in a folder. @param {string} folder */
export const translationsIn = (folder) =>
  filesOf(folder)
    .filter((name) => name.endsWith(".po"))
    .map((name) => join(folder, name))
    .map((path) => ({ path, tag: tagOf(basename(path, ".po")), bytes: readFileSync(path) }));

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
 * The form of each count below 200 and of a million, as digits, so that the page needs no parser for the rule.
 * @param {string | undefined} header
 */
export function pluralForms(header) {
  const rule = header?.match(/plural=([n\d\s%<>=!&|?:()]+);?\s*$/)?.[1];
  if (!rule) throw new Error(`The header Plural-Forms is missing, or is not arithmetic on n: ${header}`);
  return String(runInNewContext(`[...Array(200).keys(), 1e6].map((n) => Number(${rule})).join("")`));
}

/** The phrase under which a translation gives its language's name, in that language. */
export const OWN_NAME = { context: "the name of your language", english: "English" };

/**
 * An entry without the plural forms that no count has, such as Ukrainian's fourth, for fractions.
 * @param {import("gettext-parser").GetTextTranslation} entry @param {string} forms
 */
export const usedForms = (entry, forms) => entry.msgstr.slice(0, 1 + Math.max(...[...forms].map(Number)));

/** @param {import("gettext-parser").GetTextTranslation} entry @param {string} forms */
export const isFinished = (entry, forms) =>
  usedForms(entry, forms).every(Boolean) && !entry.comments?.flag?.includes("fuzzy");

/** @param {string} locale @returns {string} `ltr` or `rtl` */
function directionOf(locale) {
  // Node 20 has the property, and later ones the method.
  const known = /** @type {any} */ (new Intl.Locale(locale));
  return (known.getTextInfo?.() ?? known.textInfo).direction;
}

/** @param {Buffer} bytes @param {string} tag the language's, which is its locale unless a header names one */
export function compile(bytes, tag) {
  const file = po.parse(bytes);
  const locale = file.headers["X-Intl-Locale"] ?? tag;
  const forms = pluralForms(file.headers["Plural-Forms"]);
  const finished = entriesOf(file).filter((entry) => isFinished(entry, forms));
  return {
    locale,
    direction: directionOf(locale),
    plural_forms: forms,
    phrases: Object.fromEntries(
      finished.map((entry) => [keyOf(entry.msgctxt ?? "", entry.msgid), usedForms(entry, forms)]),
    ),
  };
}

/**
 * A catalogue as it is downloaded. Hashes do not compress, but the steps between sorted ones are
 * short, and the texts compress better without hashes among them.
 * @param {ReturnType<typeof compile>} catalogue
 */
export function pack({ phrases, ...rest }) {
  const keys = Object.keys(phrases)
    .map(Number)
    .sort((one, other) => one - other);
  const steps = keys.map((key, place) => key - (keys[place - 1] ?? 0));
  return JSON.stringify({ ...rest, steps, texts: keys.map((key) => phrases[key]) });
}
