// Finishes index.html for release. An edit that cannot find its place throws.
import { parse } from "node-html-parser";
import { integrity } from "./files.js";
import { minifyScript, minifyStyle } from "./minify.js";

/**
 * @param {string} html the page as Trunk left it
 * @param {Record<string, string>} metas the content for each of these `<meta>` names
 */
export function finishPage(html, metas) {
  const page = parse(html.replace(/\n\s+/g, "\n"), { blockTextElements: { script: true, style: true } });
  /** @param {string} selector */
  const all = (selector) => {
    const found = page.querySelectorAll(selector);
    if (found.length === 0) throw new Error(`index.html has no ${selector}, which the release needs.`);
    return found;
  };
  /** Takes them all out. @param {string} tag */
  const gathered = (tag) =>
    all(tag)
      .map((element) => element.remove().rawText)
      .join("\n");

  const style = minifyStyle(gathered("style"));
  const script = minifyScript(gathered("script"));
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' '${integrity(script)}'`,
    `style-src '${integrity(style)}'`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  all("meta[charset]")[0].insertAdjacentHTML(
    "afterend",
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
  for (const [name, content] of Object.entries(metas)) all(`meta[name=${name}]`)[0].setAttribute("content", content);
  // Start-up loads the app through these.
  ["#app-script", "#app-wasm"].forEach(all);
  all("head")[0].insertAdjacentHTML("beforeend", `<style>${style}</style><script>${script}</script>`);
  return page.toString();
}
