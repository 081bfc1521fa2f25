// The site's weight with gzip, against its budgets.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesOf } from "./files.js";

const BUDGETS = [
  { what: "Before the first move", files: /^(index\.html|app-.*|icon\.svg|manifest\.webmanifest)$/, most: 420_000 },
  { what: "The lab's worker", files: /^lab-/, most: 30_000 },
];

/** @param {string} site @returns {{ what: string, bytes: number, most: number }[]} */
export function weigh(site) {
  return BUDGETS.map(({ what, files, most }) => {
    const sizes = filesOf(site)
      .filter((path) => files.test(path))
      .map((path) => gzipSync(readFileSync(join(site, path))).length);
    return { what, bytes: sizes.reduce((sum, size) => sum + size, 0), most };
  });
}
