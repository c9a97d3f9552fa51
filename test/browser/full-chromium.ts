import config from "../../playwright.config.js";
import { findChromium } from "../../scripts/lib/chromium.js";

/**
 * For `test.use`, where a test needs the browser's own services: permissions, certificates, installing, or its rules
 * for sound. It also reaches 127.0.0.1, which counts as secure.
 */
export function fullChromium(...moreArgs) {
  const { launchOptions } = config.use;
  const args = launchOptions.args.map((arg) => arg.replace("~NOTFOUND", "~NOTFOUND, EXCLUDE 127.0.0.1"));
  return {
    launchOptions: { ...launchOptions, executablePath: findChromium(), args: [...args, ...moreArgs] },
  };
}
