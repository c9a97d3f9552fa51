// Runs the linters (`lint`), the type checkers (`types`), or both, as named. The slowest of each come first.
import { fail } from "./lib/run.js";
import { runSideBySide } from "./lib/side-by-side.js";

// TypeScript 7 checks several times as fast. 6 stays for the tools that use its API, so `tsc` alone could be either.
const tsc = (folder) => [
  process.execPath,
  "node_modules/@typescript/native/bin/tsc",
  "-p",
  folder,
  "--checkers",
  "1",
];
const svelteCheck = (folder) => ["svelte-check", "--workspace", folder, "--fail-on-warnings"];

const checks = {
  lint: {
    ESLint: ["eslint", "--max-warnings", "0", "src/**/*.svelte", "src/**/*.svelte.ts"],
    Oxfmt: ["oxfmt", "--check"],
    "Oxlint, with types": [
      "oxlint",
      "--deny-warnings",
      "--type-aware",
      "--ignore-pattern",
      "*.test.ts",
      "src",
    ],
    "The import rules": ["depcruise", "src"],
    Oxlint: ["oxlint", "--deny-warnings"],
    ShellCheck: [process.execPath, "scripts/lint-shell.js"],
  },
  types: {
    "The console's types": [...svelteCheck("src/web"), "--tsgo"],
    // With 7, svelte-check reads no component outside the app's folder, and these pages use the console's.
    "The types of Core's pages": svelteCheck("src/core-web"),
    "The server's types": tsc("."),
    ...Object.fromEntries(
      ["display", "client", "library", "domain"].map((name) => [`The ${name}'s types`, tsc(`src/${name}`)]),
    ),
  },
};

const named = (name) => checks[name] ?? fail(`There is no check called ${name}: say lint or types.`);
await runSideBySide(Object.assign({}, ...process.argv.slice(2).map(named)));
