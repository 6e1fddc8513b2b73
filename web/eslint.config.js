import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with dom.js, so that pasted text stays text.",
}));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-eval": "error" } },
  {
    files: ["page/**"],
    languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } },
    rules: { "no-restricted-properties": ["error", ...markup] },
  },
  { files: ["page/worker.js"], languageOptions: { sourceType: "script" } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
