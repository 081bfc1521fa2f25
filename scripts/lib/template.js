// Gathers every phrase in the source into a template for translators.
import { readFileSync } from "node:fs";
import { keyOf, OWN_NAME } from "./catalogue.js";
import { phrasesInJavaScript, phrasesInPage, phrasesInRust } from "./extract.js";
import { filesOf } from "./files.js";

/** @returns {import("gettext-parser").GetTextTranslations} */
export function template() {
  const sources = ["index.html", "web/boot.js", ...filesOf("src").map((path) => `src/${path}`)];
  const found = sources.flatMap((path) => {
    const find = path.endsWith(".html") ? phrasesInPage : path.endsWith(".rs") ? phrasesInRust : phrasesInJavaScript;
    return find(readFileSync(path, "utf8")).map((phrase) => ({ ...phrase, path }));
  });
  const ownName = {
    ...OWN_NAME,
    plural: undefined,
    note: "As it stands in the list of languages.",
    path: "index.html",
  };

  /** @type {import("gettext-parser").GetTextTranslations["translations"]} */
  const translations = { "": {} };
  /** @type {Map<number, string>} */
  const keys = new Map();
  for (const { context, english, plural, note, path } of [ownName, ...found]) {
    const [key, identity] = [keyOf(context, english), JSON.stringify([context, english, plural])];
    if ((keys.get(key) ?? identity) !== identity) throw new Error(`${identity} and ${keys.get(key)} share a key.`);
    keys.set(key, identity);
    const entry = ((translations[context] ??= {})[english] ??= {
      msgctxt: context || undefined,
      msgid: english,
      msgid_plural: plural,
      msgstr: plural ? ["", ""] : [""],
      // Translators' tools then check the blanks.
      comments: { reference: path, flag: english.includes("{") ? "python-brace-format" : "" },
    });
    if (note && entry.comments) entry.comments.extracted = note;
  }
  const headers = { "Project-Id-Version": "Hunch", "Content-Type": "text/plain; charset=utf-8" };
  return { charset: "utf-8", headers, translations };
}
