import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "benches/peer", "tests/fixtures", "end2end/test-results", "end2end/playwright-report"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["public/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["public/requirements.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
  { files: ["worker/js/*.js"], languageOptions: { globals: { ...globals.serviceworker, site: "readonly" } } },
  { files: ["scripts/*.js", "examples/*.mjs"], languageOptions: { globals: globals.node } },
  // A test or a benchmark runs in Node, and the functions that it gives to `evaluate` run in the page.
  { files: ["end2end/**/*.js", "benches/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
