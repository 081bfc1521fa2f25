// Finds the phrases in Rust, in JavaScript and in HTML.
import { NodeType, parse } from "node-html-parser";

/** @typedef {{ context: string, english: string, plural?: string, note?: string }} Phrase */

const TEXT = String.raw`"(?:[^"\\]|\\.)*"`;
const CALL = String.raw`\b(?<call>tr|tr_in|msgid!?|phrase!|plural!)\(\s*(?<first>${TEXT})(?:,\s*(?<second>${TEXT}))?`;
// Comments, characters and other texts are matched too, so that no call is found inside them.
const TOKEN = new RegExp([String.raw`//(?<comment>[^\n]*)`, CALL, `'"'`, `r#".*?"#`, TEXT].join("|"), "gs");

/** @param {string} code @returns {Phrase[]} */
export function phrasesInCode(code) {
  /** @type {Phrase[]} */
  const phrases = [];
  /** @type {string | undefined} */
  let note;
  for (const { groups = {} } of code.matchAll(TOKEN)) {
    const { comment, call } = groups;
    note = comment?.match(/^ Translators: (.*)/)?.[1] ?? note;
    if (!call || (call === "tr_in" && !groups.second)) continue;
    const [first, second] = [groups.first, groups.second].map((text) => text && JSON.parse(text));
    if (call === "tr_in") phrases.push({ context: first, english: second, note });
    else phrases.push({ context: "", english: first, plural: call === "plural!" ? second : undefined, note });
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
