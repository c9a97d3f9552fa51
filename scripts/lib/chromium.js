import { findProgram, installPackage, tryInstallPackage } from "./system.js";

const SHELL = "chromium-headless-shell";

export function findChromium() {
  return process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");
}

/** The same engine without the browser's own windows and services, which take a third of a test's time. */
export function findLightChromium() {
  return process.env.CHROMIUM || findProgram(SHELL) || findChromium();
}

export function ensureChromium() {
  const advice =
    "The browser tests need Chromium: run `sudo apt-get install -y chromium`, or set CHROMIUM to its path.";
  if (!findChromium()) installPackage("chromium", advice);
  if (findLightChromium() === findChromium() && !process.env.CHROMIUM) tryInstallPackage(SHELL);
}
