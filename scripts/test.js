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
run("npm", ["run", "build"]);
run(process.execPath, ["scripts/check.js", "lint", "types"], { shell: false });
for (const suite of ["unit", "core", "browser", "network", "power"]) run("npm", ["run", `test:${suite}`]);
