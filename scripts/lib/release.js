// Turns Trunk's output into the release site. The offline cache is versioned here, from the final
// bytes, because Trunk names files before wasm-opt has changed them.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { zipSync } from "fflate";
import { shortenImports } from "./import-names.js";

/** The oldest browsers that the build's wasm and CSS allow: see docs/deployment.md. */
const TARGET = ["chrome96", "firefox98", "safari15.4"];
const WORKER_FILES = ["lab-worker.js", "worker.js", "worker_bg.wasm"];

/** @param {string | Buffer} bytes */
const sha256 = (bytes) => createHash("sha256").update(bytes);
/** @param {string | Buffer} bytes */
const integrity = (bytes) => `sha256-${sha256(bytes).digest("base64")}`;
/** @param {string | Buffer} bytes */
const shortHash = (bytes) => sha256(bytes).digest("hex").slice(0, 16);
/** @param {string} code @param {"js" | "css"} loader */
const minified = (code, loader) => transformSync(code, { loader, minify: true, target: TARGET, charset: "utf8" }).code;

/** @param {string} site @returns {string[]} every file's path within the site */
export function filesOf(site) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(site, path)).isFile()).sort();
}

/** @param {string} site */
function minify(site) {
  const [gluePath, wasmPath] = filesOf(site)
    .filter((path) => path.startsWith("app-"))
    .map((path) => join(site, path));
  const { wasm, glue } = shortenImports(readFileSync(wasmPath), readFileSync(gluePath, "utf8"));
  writeFileSync(wasmPath, wasm);
  writeFileSync(gluePath, glue);
  for (const path of filesOf(site).filter((path) => path.endsWith(".js"))) {
    writeFileSync(join(site, path), minified(readFileSync(join(site, path), "utf8"), "js"));
  }
}

/**
 * Trunk puts no hash in a worker's names, so a cache could mix two builds.
 * @param {string} site
 * @returns {string} the folder that now holds the worker
 */
function moveWorker(site) {
  const folder = `lab-${shortHash(Buffer.concat(WORKER_FILES.map((name) => readFileSync(join(site, name)))))}`;
  mkdirSync(join(site, folder));
  for (const name of WORKER_FILES) renameSync(join(site, name), join(site, folder, name));
  return folder;
}

/** @param {string} site @param {string} workerFolder */
function finishPage(site, workerFolder) {
  /** @type {Record<string, string>} */
  const inlined = { style: "", script: "" };
  const bare = readFileSync(join(site, "index.html"), "utf8").replace(
    /<(style|script)\b[^>]*>(.*?)<\/\1>/gs,
    (_, tag, code) => {
      inlined[tag] += code;
      return "";
    },
  );
  const style = minified(inlined.style, "css");
  const script = minified(inlined.script, "js");
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' '${integrity(script)}'`,
    `style-src '${integrity(style)}'`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const page = bare
    .replace(/<!--.*?-->/gs, "")
    .replace(/\n\s+/g, "\n")
    .replace(
      "<title>",
      `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<meta name="release" content="1">\n<title>`,
    )
    .replace('content="lab-worker.js"', `content="${workerFolder}/lab-worker.js"`)
    .replace("</head>", () => `<style>${style}</style>\n<script>${script}</script>\n</head>`);
  writeFileSync(join(site, "index.html"), page);
}

/**
 * Tells the service worker which files make up this build.
 * @param {string} site
 */
export function stamp(site) {
  const paths = filesOf(site).filter((path) => path !== "sw.js");
  const files = Object.fromEntries(paths.map((path) => [path, integrity(readFileSync(join(site, path)))]));
  const code = readFileSync(join(site, "sw.js"), "utf8").replace(/^var HUNCH_RELEASE.*\n/, "");
  const id = shortHash(JSON.stringify(files) + code);
  writeFileSync(join(site, "sw.js"), `var HUNCH_RELEASE = ${JSON.stringify({ id, files })};\n${code}`);
}

/** @param {string} site @param {string} zip */
export function release(site, zip) {
  minify(site);
  finishPage(site, moveWorker(site));
  stamp(site);
  const entries = filesOf(site).map((path) => [`hunch/${path}`, readFileSync(join(site, path))]);
  writeFileSync(zip, zipSync(Object.fromEntries(entries), { level: 9 }));
}
