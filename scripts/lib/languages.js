import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile, keyOf, OWN_NAME } from "./catalogue.js";
import { edit } from "./files.js";
import { withMetas } from "./page.js";

/**
 * Writes each translation's catalogue into a site, and lists them all in its page.
 * @param {{ tag: string, bytes: Buffer }[]} translations PO files
 * @param {string} site
 */
export function addLanguages(translations, site) {
  const added = translations.map(({ tag, bytes }) => {
    const catalogue = compile(bytes, tag);
    // With no hash in it, a page from an earlier build still finds a language that it has not used.
    const address = `language-${tag}.json`;
    writeFileSync(join(site, address), JSON.stringify(catalogue));
    return { tag, name: catalogue.phrases[keyOf(OWN_NAME.context, OWN_NAME.english)]?.[0] ?? tag, address };
  });
  const languages = JSON.stringify(added.sort((one, other) => one.name.localeCompare(other.name, "en")));
  edit(join(site, "index.html"), (page) => withMetas(page, { languages }));
}
