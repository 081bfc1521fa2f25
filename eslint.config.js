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
  {
    files: ["tests/browser/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression:matches([callee.name=expect], [callee.object.name=expect]) > AwaitExpression",
          message: "This reads the page once. Wait for it, with a locator's assertion or expect.poll.",
        },
      ],
    },
  },
];
