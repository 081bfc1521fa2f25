import { transformSync } from "esbuild";
import { transform } from "lightningcss";

/** The oldest browsers that can run the page: see docs/deployment.md. */
const OLDEST = { chrome: 111, firefox: 121, safari: 16 };

/** @param {string} code */
export function minifyScript(code) {
  const target = Object.entries(OLDEST).map(([browser, version]) => browser + version);
  return transformSync(code, { minify: true, target, charset: "utf8" }).code;
}

/** Also rewrites what the oldest browsers lack, such as `light-dark()`. @param {string} code */
export function minifyStyle(code) {
  const targets = Object.fromEntries(Object.entries(OLDEST).map(([browser, version]) => [browser, version << 16]));
  return transform({ filename: "styles.css", code: Buffer.from(code), minify: true, targets }).code.toString();
}
