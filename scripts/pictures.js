// Makes the README's picture from the running demo.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "./lib/chromium.js";
import { root } from "./lib/run.js";

const pin = "4821";
const env = { ...process.env, ADDR: "127.0.0.1:0", FELT_ADMIN_PIN: pin };
const demo = spawn(process.execPath, ["dist/cli/felt.js", "demo"], {
  cwd: root,
  env,
  stdio: ["ignore", "pipe", "inherit"],
});
const url = await new Promise((resolve) => {
  demo.stdout.on("data", (text) => {
    const [, address] = /Console +(http\S+)/.exec(text) ?? [];
    if (address) resolve(address);
  });
});
const browser = await chromium.launch({ executablePath: findChromium() });

async function shoot(path, options, prepare) {
  const page = await browser.newPage(options);
  await page.goto(url + path);
  await prepare?.(page);
  await page.waitForTimeout(1500);
  return `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
}

try {
  const phone = await shoot(
    "/",
    { viewport: { width: 375, height: 760 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
    async (page) => {
      await page.getByRole("button", { name: "Admin" }).click();
      await page.getByLabel("PIN").pressSequentially(`${pin}\n`);
    },
  );
  const tv = await shoot("/tv", { viewport: { width: 1920, height: 1080 } });
  const page = await browser.newPage({ viewport: { width: 1500, height: 680 } });
  await page.setContent(`
    <body style="margin:0;height:680px;display:flex;gap:36px;align-items:center;justify-content:center;background:#1e1e2e">
      <img src="${tv}" style="height:600px;border:6px solid #000;border-radius:10px">
      <img src="${phone}" style="height:600px;border:6px solid #000;border-radius:26px">
    </body>`);
  await page.screenshot({ path: join(root, "docs/pictures/felt.png") });
} finally {
  await browser.close();
  demo.kill();
}
