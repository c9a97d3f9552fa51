// Everything that CI checks, from a fresh clone.
import { ensureBoxTools } from "./lib/box-tools.js";
import { ensureCertificateTools } from "./lib/certificates.js";
import { ensureChromium } from "./lib/chromium.js";
import { ensureCoreServers } from "./lib/core-servers.js";
import { ensureEspeak } from "./lib/espeak.js";
import { ensureInstalled } from "./lib/install.js";
import { ensureRclone } from "./lib/rclone.js";
import { run } from "./lib/run.js";

ensureInstalled();
ensureChromium();
ensureEspeak();
ensureRclone();
ensureCoreServers();
ensureBoxTools();
ensureCertificateTools();
const suites = ["unit", "core", "browser", "network", "power"].map((name) => `test:${name}`);
for (const script of ["build", "lint", "types", ...suites]) run("npm", ["run", script]);
