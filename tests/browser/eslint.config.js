import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["assets/scripts/boot.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["assets/scripts/sw.js", "assets/scripts/worker_loader.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
];
