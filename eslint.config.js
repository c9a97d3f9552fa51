// For Svelte, whose markup only ESLint reads. Oxlint, several times as fast, has everything else: see .oxlintrc.json.
import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(globalIgnores(["**/.svelte-kit"]), {
  files: ["src/**/*.svelte", "src/**/*.svelte.ts"],
  extends: [js.configs.recommended, ts.configs.strict, svelte.configs.recommended],
  languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  rules: {
    eqeqeq: "error",
    "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    // svelte-check knows the DOM's types, which this rule does not.
    "no-undef": "off",
    // The console is always served from the root, so links need no base path.
    "svelte/no-navigation-without-resolve": "off",
  },
});
