import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/lib/chromium.js";
import { logIn } from "../test/support/api.ts";
import { serveFelt } from "../test/support/process.ts";
import { addPlayers, runEvent } from "./lib/big-venue.ts";
import { median, printFigures } from "./lib/figures.ts";
import { seed } from "./lib/seeding.ts";

const ENTRIES = 1000;
const ROUNDS = Number(process.env.ROUNDS ?? 9);
const { TRACES } = process.env;

const tab = (name) => `nav[aria-label=Main] a:has-text("${name}")`;
const inSheet = (selector) => `[role=dialog] ${selector}`;
const CLOSE = ["Close the sheet", inSheet("[aria-label=Close]"), "body:not(:has([role=dialog]))"];

/** What is tapped, and what must then be on the page: the effect itself, never a spinner. */
const TAPS = [
  [
    "Bust: the tables",
    'main button:text-is("Bust"), main button:has(:text-is("Bust"))',
    inSheet('[aria-label$=" in"]'),
  ],
  ["Bust: a table's seats", inSheet('[aria-label$=" in"] >> nth=ROUND'), inSheet('[aria-label*=", seat "]')],
  ["Bust: the eliminators", inSheet('[aria-label*=", seat "]'), inSheet("button.target")],
  ["Bust: recorded", inSheet("button.target >> nth=1"), "body:not(:has([role=dialog]))"],
  ["The Players tab", tab("Players"), "tbody tr"],
  ["A player's sheet", "tbody tr button.open", "[role=dialog]"],
  CLOSE,
  ["Pause", 'header [aria-label^="Pause"]', 'header [aria-label^="Resume"]'],
  ["Resume", 'header [aria-label^="Resume"]', 'header [aria-label^="Pause"]'],
  ["The Tables tab", tab("Tables"), "main .list > *"],
  ["The Overview tab", tab("Overview"), "main [role=timer]"],
];

/** The least that a page can do: a tap puts ten rows on it. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width"><button style="padding: 20px">Show</button><ul></ul>
<script>
  const list = document.querySelector("ul");
  document.querySelector("button").onclick = () => (list.innerHTML = list.innerHTML ? "" : "<li>A row".repeat(10));
</script>`;

/** Runs in the page. Times from the finger's lifting to the end of the first frame that shows the effect. */
function watch(effect) {
  if (document.querySelector(effect)) throw new Error(`${effect} is there before the tap`);
  window.shown = new Promise((resolve) => {
    let liftedMs;
    addEventListener("pointerup", ({ timeStamp }) => (liftedMs = timeStamp), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      if (!document.querySelector(effect)) return;
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - liftedMs);
      requestAnimationFrame(() => port2.postMessage(0));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

async function slowPhone(browser, open) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  await open(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/** `TRACES=FOLDER` keeps a trace of each tap's last round, which Chromium's Performance panel opens. */
async function timeTap(page, [name, target, effect], tracePath) {
  const finger = page.locator(target).filter({ visible: true }).first();
  await finger.scrollIntoViewIfNeeded();
  await sleep(400);
  const { x, y, width, height } = await finger.boundingBox();
  await page.evaluate(watch, effect);
  if (tracePath) await browser.startTracing(page, { path: tracePath });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  const ms = await Promise.race([page.evaluate(() => window.shown), sleep(20_000, null, { ref: false })]);
  if (ms === null) throw new Error(`${name} showed no ${effect}`);
  if (tracePath) await browser.stopTracing();
  return ms;
}

async function timeBarePage(browser) {
  const page = await slowPhone(browser, (opened) => opened.setContent(BARE_PAGE));
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    times.push(await timeTap(page, ["The bare page", "button", "li"]));
    await page.tap("button");
  }
  await page.close();
  return median(times);
}

async function timeConsole(browser) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "felt-bench-"));
  await seed(DATA_DIR, async (api) => {
    await api.call("PATCH /venue", { body: { name: "The Anchor" } });
    await runEvent(api, await addPlayers(api, ENTRIES), { busts: ENTRIES / 10 });
  });
  const felt = await serveFelt({ DATA_DIR });
  try {
    const { token } = await logIn(felt.url);
    const page = await slowPhone(browser, async (opened) => {
      await opened.addInitScript((text) => localStorage.setItem("felt.token", text), JSON.stringify(token));
      await opened.goto(felt.url, { waitUntil: "networkidle" });
    });
    const times = TAPS.map(() => []);
    for (let round = 0; round < ROUNDS; round++)
      for (const [at, [name, target, effect]] of TAPS.entries()) {
        const tracePath = TRACES && round === ROUNDS - 1 && join(TRACES, `${at}.json`);
        times[at].push(await timeTap(page, [name, target.replace("ROUND", round), effect], tracePath));
      }
    await page.close();
    return times;
  } finally {
    await felt.kill();
    rmSync(DATA_DIR, { recursive: true });
  }
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
try {
  const [times, baseline] = [await timeConsole(browser), await timeBarePage(browser)];
  printFigures(
    `From a tap to its effect, in ms, with the CPU slowed 4 times: medians of ${ROUNDS} at 1,000 entries, beside a bare page`,
    TAPS.map(([work], at) => ({ work, value: median(times[at]), baseline, max: 100 })),
  );
  console.log(
    `The first time, with nothing loaded or compiled: ${times.map(([ms]) => Math.round(ms)).join(" ")}`,
  );
} finally {
  await browser.close();
}
