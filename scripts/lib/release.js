// Turns Trunk's output into the release site. The offline cache is versioned here, from the final
// bytes, because Trunk names files before wasm-opt has changed them.
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { translationsIn } from "./catalogue.js";
import { edit, filesOf, integrity, shortHash } from "./files.js";
import { addLanguages } from "./languages.js";
import { minifyScript } from "./minify.js";
import { finishPage, withAddress } from "./page.js";

const WORKER_FILES = ["lab-worker.js", "worker.js", "worker_bg.wasm"];
const NOT_CACHED = ["sw.js", "preview.png"];
const TOOLS_FILES = ["tools.js", "tools_bg.wasm"];

/**
 * Trunk puts a hash only in the main build's names, so a cache could mix two releases.
 * @param {string} site @param {string} prefix @param {string[]} files
 * @returns {string} their new folder
 */
function moveToHashedFolder(site, prefix, files) {
  const folder = `${prefix}-${shortHash(Buffer.concat(files.map((name) => readFileSync(join(site, name)))))}`;
  mkdirSync(join(site, folder));
  for (const name of files) renameSync(join(site, name), join(site, folder, name));
  return folder;
}

/**
 * Tells the service worker which files make up this build.
 * @param {string} site
 */
export function stamp(site) {
  const paths = filesOf(site).filter((path) => !NOT_CACHED.includes(path));
  const files = Object.fromEntries(paths.map((path) => [path, integrity(readFileSync(join(site, path)))]));
  edit(join(site, "sw.js"), (stamped) => {
    const code = stamped.replace(/^var HUNCH_RELEASE.*\n/, "");
    const id = shortHash(JSON.stringify(files) + code);
    return `var HUNCH_RELEASE = ${JSON.stringify({ id, files })};\n${code}`;
  });
}

/**
 * @param {string} built Trunk's output @param {string} locales @param {string} site
 * @param {string} [address] where it will be published, if that is known
 */
export function release(built, locales, site, address) {
  rmSync(site, { recursive: true, force: true });
  cpSync(built, site, { recursive: true });
  for (const path of filesOf(site).filter((path) => path.endsWith(".js"))) edit(join(site, path), minifyScript);
  const metas = {
    release: "1",
    tools: `./${moveToHashedFolder(site, "tools", TOOLS_FILES)}/`,
    "lab-worker": `${moveToHashedFolder(site, "lab", WORKER_FILES)}/${WORKER_FILES[0]}`,
  };
  edit(join(site, "index.html"), (page) => finishPage(page, metas));
  if (address) edit(join(site, "index.html"), (page) => withAddress(page, address));
  addLanguages(translationsIn(locales), site);
  stamp(site);
}

/** @param {string} site @param {string} archive */
export function zip(site, archive) {
  const entries = filesOf(site).map((path) => [`hunch/${path}`, readFileSync(join(site, path))]);
  writeFileSync(archive, zipSync(Object.fromEntries(entries), { level: 9 }));
}
