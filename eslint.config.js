import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const tests = ["**/*.test.ts", "test/**"];

export default defineConfig(
  globalIgnores([
    "dist",
    "data",
    "core-data",
    "test-results",
    "**/.svelte-kit",
    ".cache",
    "test/promises/snapshot",
  ]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["*.js", "scripts/**", "bench/**", "src/*/*.config.js", ...tests],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: [...tests, "**/*.svelte.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // It takes a branded number, such as Money, for no number.
      "@typescript-eslint/no-unsafe-unary-minus": "off",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/domain/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now", message: "Time is an argument here." },
        { object: "Math", property: "random", message: "Randomness is an argument here." },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "NewExpression[callee.name='Date'][arguments.length=0]",
          message: "Time is an argument here.",
        },
      ],
    },
  },
  {
    files: ["src/{web,core-web}/**/*.{svelte,ts}"],
    rules: {
      // The console is always served from the root, so links need no base path.
      "svelte/no-navigation-without-resolve": "off",
    },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // svelte-check knows the DOM's types, which this rule does not.
      "no-undef": "off",
    },
  },
);
