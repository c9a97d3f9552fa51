import { ensureBoxTools } from "./box-tools.js";
import { ensureCertificateTools } from "./certificates.js";
import { ensureChromium } from "./chromium.js";
import { ensureCoreServers } from "./core-servers.js";
import { ensureEspeak } from "./espeak.js";
import { ensureInstalled } from "./install.js";
import { ensureRclone } from "./rclone.js";

/** What the unit, Core and browser suites need on a fresh clone. */
export function ensureTestTools() {
  ensureInstalled();
  ensureChromium();
  ensureEspeak();
  ensureRclone();
  ensureCoreServers();
  ensureBoxTools();
  ensureCertificateTools();
}
