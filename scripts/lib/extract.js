// Finds the phrases in Rust, in JavaScript and in HTML.
import { parser as javascript } from "@lezer/javascript";
import { parser as rust } from "@lezer/rust";
import { NodeType, parse } from "node-html-parser";

/** @typedef {{ context: string, english: string, plural?: string, note?: string }} Phrase */

const CALLS = new Set(["tr", "tr_in", "msgid", "phrase", "plural"]);
const NOTE = "// Translators: ";

/** @param {string} code @returns {Phrase[]} */
export const phrasesInRust = (code) => phrasesIn(tokensOf(rust, code));

/** @param {string} code @returns {Phrase[]} */
export const phrasesInJavaScript = (code) => phrasesIn(tokensOf(javascript, code));

/**
 * The syntax tree's leaves, without commas and the `!` of macros. Inside a macro such as `html!` a call is
 * only a run of tokens, so calls are looked for among these and not in the tree.
 * @param {import("@lezer/common").Parser} parser @param {string} code
 * @returns {{ type: string, text: string }[]}
 */
function tokensOf(parser, code) {
  /** @type {{ type: string, text: string }[]} */
  const tokens = [];
  parser.parse(code).iterate({
    enter({ name, from, to, node }) {
      if (node.firstChild && name !== "String") return true;
      const text = code.slice(from, to);
      if (!["", ",", "!"].includes(text)) tokens.push({ type: name, text });
      return false;
    },
  });
  return tokens;
}

/** @param {ReturnType<typeof tokensOf>} tokens @returns {Phrase[]} */
function phrasesIn(tokens) {
  const textAt = (/** @type {number} */ index) =>
    tokens[index]?.type === "String" ? JSON.parse(tokens[index].text) : undefined;
  /** @type {Phrase[]} */
  const phrases = [];
  /** @type {string | undefined} */
  let note;
  for (const [index, { text }] of tokens.entries()) {
    if (text.startsWith(NOTE)) note = text.slice(NOTE.length).trimEnd();
    if (!CALLS.has(text) || tokens[index + 1]?.text !== "(") continue;
    const [context, start] = text === "tr_in" ? [textAt(index + 2), index + 3] : ["", index + 2];
    const english = textAt(start);
    if (context === undefined || english === undefined) continue;
    phrases.push({ context, english, plural: text === "plural" ? textAt(start + 1) : undefined, note });
    note = undefined;
  }
  return phrases;
}

/** The texts that web/language.js translates. @param {string} html @returns {Phrase[]} */
export function phrasesInPage(html) {
  const texts = parse(html)
    .querySelectorAll("title, meta[name=description], body :not(noscript)")
    .flatMap((element) => [
      element.getAttribute("aria-label") ?? element.getAttribute("content") ?? "",
      ...element.childNodes.filter((node) => node.nodeType === NodeType.TEXT_NODE).map((node) => node.text),
    ]);
  return texts
    .filter((text) => /[a-z]/i.test(text))
    .map((text) => ({ context: "", english: text.trim().replace(/\s+/g, " ") }));
}
