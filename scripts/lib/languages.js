import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile, keyOf, OWN_NAME, pack } from "./catalogue.js";
import { edit } from "./files.js";
import { withMetas } from "./page.js";

/** The games' names and "Loading…". They show before a language has arrived, so the page carries them. */
const ON_LOADING_SCREEN = /<(?:span data-route[^>]*|p class="lead")>([^<]+)/g;

/**
 * Writes each translation's catalogue into a site, and lists them all in its page.
 * @param {{ tag: string, bytes: Buffer }[]} translations PO files
 * @param {string} site
 */
export function addLanguages(translations, site) {
  const loading = readFileSync(join(site, "index.html"), "utf8").matchAll(ON_LOADING_SCREEN);
  const keys = [...loading].map(([, english]) => keyOf("", english));
  const added = translations.map(({ tag, bytes }) => {
    const catalogue = compile(bytes, tag);
    // With no hash in it, a page from an earlier build still finds a language that it has not used.
    const address = `language-${tag}.json`;
    writeFileSync(join(site, address), pack(catalogue));
    const phrases = Object.fromEntries(keys.map((key) => [key, catalogue.phrases[key]]));
    const whileLoading = { locale: catalogue.locale, direction: catalogue.direction, phrases };
    return {
      tag,
      whileLoading,
      name: catalogue.phrases[keyOf(OWN_NAME.context, OWN_NAME.english)]?.[0] ?? tag,
      address,
    };
  });
  const languages = JSON.stringify(added.sort((one, other) => one.name.localeCompare(other.name, "en")));
  edit(join(site, "index.html"), (page) => withMetas(page, { languages }));
}
