import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/**"], languageOptions: { globals: { ...globals.browser } } },
  // Tests run in Node, and send some of their functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // Text from users' files must stay text.
  { rules: { "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }] } },
];
