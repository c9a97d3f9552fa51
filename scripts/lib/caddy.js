import { join } from "node:path";
import { root } from "./run.js";
import { ensureUnpacked } from "./system.js";

const folder = join(root, ".cache/caddy");

export const caddy = join(folder, "usr/bin/caddy");

/** Unpacked and not installed, which would serve this machine's own port 80. */
export const ensureCaddy = () => ensureUnpacked(folder, ["caddy"]);
