import { join } from "node:path";
import { root } from "./run.js";
import { ensureUnpacked } from "./system.js";

const PACKAGES = [
  "avahi-daemon",
  "avahi-utils",
  "libavahi-core7",
  "libavahi-common3",
  "libavahi-client3",
  "libdaemon0",
];

export const avahiFolder = join(root, ".cache/avahi");

/** Unpacked and not installed, which would start a daemon on this machine's own network. */
export const ensureAvahi = () => ensureUnpacked(avahiFolder, PACKAGES);
