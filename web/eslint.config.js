import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["page/**", "module/**"], languageOptions: { globals: globals.browser } },
  { files: ["module/assemble.js"], languageOptions: { globals: globals.node } },
  // Emscripten supplies its names, and tsc checks them.
  { files: ["module/library.js"], rules: { "no-undef": "off" } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
