// Turns Trunk's output into the release site. The offline cache is versioned here, from the final
// bytes, because Trunk names files before wasm-opt has changed them.
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { zipSync } from "fflate";
import { compile } from "./catalogue.js";
import { filesOf, integrity, shortHash } from "./files.js";
import { minifyScript } from "./minify.js";
import { finishPage } from "./page.js";

const WORKER_FILES = ["lab-worker.js", "worker.js", "worker_bg.wasm"];

/** @param {string} path @param {(text: string) => string} change */
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

/**
 * Trunk puts no hash in a worker's names, so a cache could mix two builds.
 * @param {string} site
 * @returns {string} the worker's new address
 */
function moveWorker(site) {
  const folder = `lab-${shortHash(Buffer.concat(WORKER_FILES.map((name) => readFileSync(join(site, name)))))}`;
  mkdirSync(join(site, folder));
  for (const name of WORKER_FILES) renameSync(join(site, name), join(site, folder, name));
  return `${folder}/${WORKER_FILES[0]}`;
}

/**
 * @param {string} locales a folder of PO files, each named by its language's tag
 * @param {string} site
 * @returns {string} `tag=address` for each, between spaces
 */
function addLanguages(locales, site) {
  const added = filesOf(locales)
    .filter((name) => name.endsWith(".po"))
    .map((name) => {
      const tag = basename(name, ".po");
      const json = JSON.stringify(compile(readFileSync(join(locales, name)), tag));
      const address = `language-${tag}-${shortHash(json)}.json`;
      writeFileSync(join(site, address), json);
      return `${tag}=${address}`;
    });
  return added.join(" ");
}

/**
 * Tells the service worker which files make up this build.
 * @param {string} site
 */
export function stamp(site) {
  const paths = filesOf(site).filter((path) => path !== "sw.js");
  const files = Object.fromEntries(paths.map((path) => [path, integrity(readFileSync(join(site, path)))]));
  edit(join(site, "sw.js"), (stamped) => {
    const code = stamped.replace(/^var HUNCH_RELEASE.*\n/, "");
    const id = shortHash(JSON.stringify(files) + code);
    return `var HUNCH_RELEASE = ${JSON.stringify({ id, files })};\n${code}`;
  });
}

/** @param {string} built Trunk's output @param {string} locales @param {string} site */
export function release(built, locales, site) {
  rmSync(site, { recursive: true, force: true });
  cpSync(built, site, { recursive: true });
  for (const path of filesOf(site).filter((path) => path.endsWith(".js"))) edit(join(site, path), minifyScript);
  const metas = { release: "1", "lab-worker": moveWorker(site), languages: addLanguages(locales, site) };
  edit(join(site, "index.html"), (page) => finishPage(page, metas));
  stamp(site);
}

/** @param {string} site @param {string} archive */
export function zip(site, archive) {
  const entries = filesOf(site).map((path) => [`hunch/${path}`, readFileSync(join(site, path))]);
  writeFileSync(archive, zipSync(Object.fromEntries(entries), { level: 9 }));
}
