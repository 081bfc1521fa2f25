import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and send functions into the page.
  { ignores: ["web/*"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["web/boot.js", "web/language.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["web/sw.js", "web/lab-worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
];
