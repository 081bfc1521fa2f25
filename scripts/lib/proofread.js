// What is wrong with a translation, as far as a program can tell.
import { entriesOf, isFinished, pluralForms, usedForms } from "./catalogue.js";

/** @typedef {import("gettext-parser").GetTextTranslations} File */
/** @typedef {import("gettext-parser").GetTextTranslation} Entry */

/** A stray brace counts as a blank, so that `{name` is caught. @param {string} text */
const blanksOf = (text) => new Set(text.match(/\{\w*\}|[{}]/g));

/** @param {string} text @param {Set<string>} needed @param {Set<string>} allowed */
function faultsOfBlanks(text, needed, allowed) {
  const given = blanksOf(text);
  return [
    ...[...needed].filter((blank) => !given.has(blank)).map((blank) => `lacks the blank ${blank}`),
    ...[...given].filter((blank) => !allowed.has(blank)).map((blank) => `has the unknown blank ${blank}`),
  ];
}

/** @param {Entry} wanted @param {Entry | undefined} entry @param {string} forms each count's, as a digit */
function faultsOfEntry(wanted, entry, forms) {
  if (!entry?.msgstr.some(Boolean)) return ["is missing"];
  const count = wanted.msgid_plural ? 1 + Math.max(...[...forms].map(Number)) : 1;
  const texts = usedForms(entry, forms);
  const given = texts.filter(Boolean).length;
  if (given !== count) return [`needs ${count} plural forms, and has ${given}`];
  if (!isFinished(entry, forms)) return ["is marked as needing work"];
  const allowed = blanksOf(wanted.msgid_plural ?? wanted.msgid);
  return texts.flatMap((text, form) => {
    // A form that serves a single count can say it in a word.
    const last = forms.lastIndexOf(String(form));
    const isWord = wanted.msgid_plural && last < 100 && last === forms.indexOf(String(form));
    return faultsOfBlanks(text, new Set([...allowed].filter((blank) => !isWord || blank !== "{count}")), allowed);
  });
}

/**
 * The rules that gettext's `msginit` writes, where those have fewer forms than Unicode's.
 * @type {Record<string, string>}
 */
const GETTEXT_RULES = {
  pt: "n != 1",
  he: "n != 1",
  lv: "n % 10 == 1 && n % 100 != 11 ? 0 : n != 0 ? 1 : 2",
  ga: "n == 1 ? 0 : n == 2 ? 1 : 2",
};

/**
 * The rule must tell apart whichever counts the language does. A form for millions is optional.
 * @param {string} forms @param {string} tag
 */
function faultsOfRule(forms, tag) {
  const gettextRule = GETTEXT_RULES[tag.split("-")[0]];
  if (gettextRule && forms === pluralForms(`plural=${gettextRule}`)) return [];
  const rules = new Intl.PluralRules(tag);
  const first = (/** @type {number} */ count) => forms.indexOf(forms[count]);
  const wrong = [...forms.slice(0, 200)].findIndex((_, count) => rules.select(count) !== rules.select(first(count)));
  return wrong < 0 ? [] : [`Plural-Forms gives ${first(wrong)} and ${wrong} one form, and the language has two`];
}

/** @param {File} template @param {File} file @param {string} tag @returns {string[]} */
export function proofread(template, file, tag) {
  const forms = pluralForms(file.headers["Plural-Forms"]);
  const faults = entriesOf(template).flatMap((wanted) =>
    faultsOfEntry(wanted, file.translations[wanted.msgctxt ?? ""]?.[wanted.msgid], forms).map(
      (fault) => `“${wanted.msgid}” ${fault}`,
    ),
  );
  return [...faultsOfRule(forms, tag), ...faults];
}
