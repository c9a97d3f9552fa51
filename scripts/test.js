// Everything that CI checks, from a fresh clone.
import { ensureChromium } from "./lib/chromium.js";
import { ensureInstalled } from "./lib/install.js";
import { run } from "./lib/run.js";

ensureInstalled();
ensureChromium();
for (const script of ["build", "lint", "types", "test:unit", "test:browser"]) run("npm", ["run", script]);
