// Draws the home screen's icons from icon.svg. Run it when that changes: node scripts/icons.js
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "./lib/chromium.js";
import { root } from "./lib/run.js";

const folder = join(root, "src/web/static");
const svg = readFileSync(join(folder, "icon.svg"), "utf8");
const browser = await chromium.launch({ executablePath: findChromium() });
for (const size of [180, 192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // A phone may crop all but the middle 80 %.
  await page.setContent(`<body style="margin:12%;background:#11111b;line-height:0">${svg}`);
  await page.screenshot({ path: join(folder, `icon-${size}.png`) });
}
await browser.close();
