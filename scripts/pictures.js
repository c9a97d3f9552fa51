// Makes the README's pictures from the running demo.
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

const DEVICES = {
  phone: { viewport: { width: 375, height: 760 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 850 } },
  tv: { viewport: { width: 1920, height: 1080 } },
};

async function logIn() {
  const [headers, body] = [
    { "content-type": "application/json" },
    JSON.stringify({ operator: "Admin", pin }),
  ];
  return (await (await fetch(`${url}/api/v1/auth/login`, { method: "POST", headers, body })).json()).token;
}

/** A page on a device, as an image in a bezel. */
async function shoot(device, path, { tap, ...stored } = {}) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({
    name: `felt.${name}`,
    value: JSON.stringify(value),
  }));
  const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
  const page = await browser.newPage({ ...DEVICES[device], colorScheme: "dark", storageState });
  await page.goto(url + path);
  await page
    .getByText(/\d+ ?\/ ?\d+/)
    .first()
    .waitFor();
  if (tap) await page.getByRole("button", { name: tap, exact: true }).click();
  await page.waitForTimeout(2500);
  const image = (await page.screenshot()).toString("base64");
  await page.close();
  const corners = device === "phone" ? 26 : 10;
  return `<img src="data:image/png;base64,${image}" style="height:600px;border:6px solid #000;border-radius:${corners}px">`;
}

async function keep(name, images) {
  const page = await browser.newPage({ viewport: { width: 1500, height: 680 } });
  await page.setContent(`
    <body style="margin:0;height:680px;display:flex;gap:36px;align-items:center;justify-content:center;background:#1e1e2e">
      ${images.join("")}
    </body>`);
  await page.screenshot({ path: join(root, `docs/pictures/${name}.png`) });
}

try {
  const token = await logIn();
  await keep("felt", [await shoot("tv", "/tv"), await shoot("phone", "/", { token })]);
  await keep("phones", [
    await shoot("phone", "/", { token, tap: "Buy in" }),
    await shoot("phone", "/", { token, tap: "Bust" }),
    await shoot("phone", "/financials", { token }),
    await shoot("phone", "/play"),
  ]);
  await keep("tables", [
    await shoot("laptop", "/tables", { token, theme: "latte" }),
    await shoot("phone", "/clock", { token, theme: "latte" }),
  ]);
} finally {
  await browser.close();
  demo.kill();
}
