// What scripts/phrases runs.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { po } from "gettext-parser";
import { keyOf } from "./catalogue.js";
import { phrasesInCode, phrasesInPage } from "./extract.js";
import { filesOf } from "./files.js";

const TEMPLATE = "locales/hunch.pot";
const SOURCES = ["index.html", "web/boot.js", ...filesOf("src").map((path) => `src/${path}`)];

/** @type {import("gettext-parser").GetTextTranslations["translations"]} */
const translations = { "": {} };
/** @type {Map<number, string>} */
const keys = new Map();

for (const path of SOURCES) {
  const find = path.endsWith(".html") ? phrasesInPage : phrasesInCode;
  for (const { context, english, plural, note } of find(readFileSync(path, "utf8"))) {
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
}

const headers = { "Project-Id-Version": "Hunch", "Content-Type": "text/plain; charset=utf-8" };
const template = po.compile({ charset: "utf-8", headers, translations }, { foldLength: 0 }).toString();
if (!process.argv.includes("--check")) writeFileSync(TEMPLATE, template);
else if (!existsSync(TEMPLATE) || readFileSync(TEMPLATE, "utf8") !== template) {
  console.error(`${TEMPLATE} is out of date. Run scripts/phrases.`);
  process.exitCode = 1;
}
