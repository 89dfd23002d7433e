// Run from the repository's root, so that it reaches src/web too.

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const MARKUP_FROM_TEXT = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["tests/web/schema.d.ts"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-restricted-properties": ["error", ...MARKUP_FROM_TEXT.map((property) => ({ property }))],
    },
  },
  { files: ["tests/web/*.js"], languageOptions: { globals: globals.node } },
];
