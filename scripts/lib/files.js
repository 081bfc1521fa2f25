import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} folder @returns {string[]} every file's path within the folder */
export function filesOf(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

/** @param {string} path @param {(text: string) => string} change */
export const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

/** @param {string | Buffer} bytes */
export const integrity = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;

/** @param {string | Buffer} bytes */
export const shortHash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);
