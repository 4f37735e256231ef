import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz/target", "dist", "bindings/js/dist"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["web/*.js", "web/tests/**", "bindings/js/{build.js,tests/**}", "benches/**"], languageOptions: { globals: globals.node } },
];
