// Edits index.html after Trunk. An edit that cannot find its place throws.
import { parse } from "node-html-parser";
import { integrity } from "./files.js";
import { minifyScript, minifyStyle } from "./minify.js";

/** @param {string} html */
const parsePage = (html) => parse(html, { blockTextElements: { script: true, style: true } });

/** @param {import("node-html-parser").HTMLElement} page @param {string} selector */
function findAll(page, selector) {
  const found = page.querySelectorAll(selector);
  if (found.length === 0) throw new Error(`index.html has no ${selector}, which the build needs.`);
  return found;
}

/** @param {string} html @param {Record<string, string>} metas the content for each of these `<meta>` names */
export function withMetas(html, metas) {
  const page = parsePage(html);
  for (const [name, content] of Object.entries(metas))
    findAll(page, `meta[name=${name}]`)[0].setAttribute("content", content);
  return page.toString();
}

/**
 * @param {string} html the page as Trunk left it
 * @param {Record<string, string>} metas the content for each of these `<meta>` names
 */
export function finishPage(html, metas) {
  const page = parsePage(withMetas(html, metas).replace(/\n\s+/g, "\n"));
  /** @param {string} selector */
  const all = (selector) => findAll(page, selector);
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
  // Start-up loads the app through these.
  ["#app-script", "#app-wasm"].forEach(all);
  // The script starts the downloads, so it does not wait for the styles to be parsed.
  all("head")[0].insertAdjacentHTML("beforeend", `<script>${script}</script><style>${style}</style>`);
  return page.toString();
}

/**
 * Most chats need an absolute address for a link's picture. There is no `og:url`, which would send a
 * reader to home in place of the game in the link.
 * @param {string} html @param {string} address where the site will be published
 */
export function withAddress(html, address) {
  if (!/^https?:\/\//.test(address) || !URL.canParse(address))
    throw new Error(`HUNCH_SITE_URL must be an address such as https://example.org/hunch/, not “${address}”.`);
  const page = parsePage(html);
  const [image] = findAll(page, 'meta[property="og:image"]');
  const folder = address.replace(/\/?$/, "/");
  image.setAttribute("content", new URL(image.getAttribute("content") ?? "", folder).href);
  return page.toString();
}
