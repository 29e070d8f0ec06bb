import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser } } },
  // Tests run in Node, and send some of their functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node } } },
];
