import { defineConfig } from "@playwright/test";
import { findLightChromium } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "**/*.test.ts",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findLightChromium(),
      // Venues run on plain HTTP at a LAN address. localhost counts as secure, and would hide what is missing there.
      args: [
        "--host-resolver-rules=MAP felt.test 127.0.0.1, MAP localhost 127.0.0.1, MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND",
        "--disable-quic",
        "--disable-gpu",
      ],
    },
  },
});
