// The site's weight with gzip, against its budgets.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesOf } from "./files.js";

// These are not raised: a feature that does not fit makes room first.
const BUDGETS = [
  { what: "The first load of a game", files: /^(index\.html|app-.*|icon\.svg|manifest\.webmanifest)$/, most: 450_000 },
  {
    what: "The first load of any other route",
    files: /^(index\.html|tools-.*|icon\.svg|manifest\.webmanifest)$/,
    most: 610_000,
  },
  { what: "The lab's worker", files: /^lab-/, most: 30_000 },
];

const LANGUAGE_BUDGET = 27_000;

/** @param {string} site @returns {{ what: string, bytes: number, most: number }[]} */
export function weigh(site) {
  const paths = filesOf(site);
  const size = (/** @type {string} */ path) => gzipSync(readFileSync(join(site, path))).length;
  const parts = BUDGETS.map(({ what, files, most }) => {
    const sizes = paths.filter((path) => files.test(path)).map(size);
    return { what, bytes: sizes.reduce((sum, size) => sum + size, 0), most };
  });
  const languages = paths.filter((path) => path.startsWith("language-"));
  return [...parts, ...languages.map((path) => ({ what: path, bytes: size(path), most: LANGUAGE_BUDGET }))];
}
