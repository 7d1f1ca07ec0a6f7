import js from "@eslint/js";
import globals from "globals";

// Paths are from the top of the repository, where `npm run check` runs ESLint.
export default [
  { ignores: ["**/node_modules/", "**/wasm_exec.js"] },
  js.configs.recommended,
  { rules: { "eqeqeq": "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }], "no-eval": "error" } },
  { files: ["internal/**", "export/**"], languageOptions: { globals: globals.browser } },
  { files: ["internal/panzoom/**", "export/html/**", "examples/dsh-plugin/client/**"], languageOptions: { sourceType: "script" } },
  // These run in Node, and hand functions or scripts to a browser.
  { files: [".ci/**", "cmd/**", "examples/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
