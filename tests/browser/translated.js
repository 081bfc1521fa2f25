// Finds controls in a real translation by their English names.
import { po } from "gettext-parser";
import { entriesOf, translationsIn } from "../../scripts/lib/catalogue.js";

export const TRANSLATED = translationsIn("locales");

const BLANK = /\{(\w+)\}/;
const MARK = "[\u2066-\u2069]?";

const escaped = (text) => text.replace(/[.*+?^$()[\]{}|\\]/g, "\\$&").replace(/\s/g, "\\s");

/** A phrase as a pattern, with `fill` giving one for each blank. */
const pattern = (phrase, fill) =>
  phrase
    .split(BLANK)
    .map((part, place) => (place % 2 ? fill(part) : escaped(part)))
    .join("");

/** A `say` for a Player. What is no phrase, such as a name, stays as it is. */
export function inLanguage(tag) {
  const entries = entriesOf(po.parse(TRANSLATED.find((each) => each.tag === tag).bytes));
  const worded = entries.filter(({ msgid }) => BLANK.test(msgid) && /[a-z]{3}/.test(msgid.replace(/\{\w+\}/g, "")));
  worded.sort((one, other) => other.msgid.length - one.msgid.length);
  return (english) => {
    if (english instanceof RegExp) {
      const forms = entries.filter(({ msgid }) => english.test(msgid)).flatMap(({ msgstr }) => msgstr);
      return new RegExp(forms.map((form) => pattern(form, () => ".+")).join("|"));
    }
    const whole = entries.findLast(({ msgid }) => msgid === english);
    if (whole) return whole.msgstr[0];
    for (const { msgid, msgstr } of worded) {
      const values = english.match(`^${pattern(msgid, (blank) => `(?<${blank}>.+)`)}$`)?.groups;
      if (values) return new RegExp(`^${pattern(msgstr[0], (blank) => MARK + escaped(values[blank]) + MARK)}$`);
    }
    return english;
  };
}
