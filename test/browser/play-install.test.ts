import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { imageSize } from "image-size";
import { openTournament } from "../support/api.ts";
import { serveFelt } from "../support/process.ts";
import { button, checkScreen, setUpVenue } from "./console.ts";
import { expect, test } from "./fixtures.ts";
import { fullChromium } from "./full-chromium.ts";
import { lines, openPhone, tab } from "./phone.ts";

// To stay within this, nothing under web/features/play imports zod, bits-ui, ui/index.ts or platform/index.ts.
const MAX_GZIPPED_SCRIPT_BYTES = 120_000;

// Loopback counts as secure, as HTTPS would, so the browser allows a service worker there.
test.use(fullChromium());

const untilControlled = (phone) => phone.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** A copy of the build that differs as a later one would: in its id, its page and its worker's cache. */
async function laterBuild({ url }) {
  const folder = mkdtempSync(join(tmpdir(), "felt-later-"));
  for (const part of ["dist", "package.json"]) cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const { build } = await (await fetch(`${url}/api/v1/views`)).json();
  for (const [file, from, to] of [
    ...readdirSync("dist/cli").map((name) => [`cli/${name}`, build, "later"]),
    ["public/index.html", "<body ", '<body data-build="later" '],
    ["public/play-worker.js", /felt-play-\w+/g, "felt-play-later"],
  ]) {
    const path = join(folder, "dist", file);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(from, to));
  }
  return folder;
}

for (const locale of ["en", "da", "de", "es", "fr"])
  test(`in ${locale}, all the tabs together fetch at most 120 kB of gzipped script`, async ({
    felt,
    open,
  }) => {
    await openTournament(felt.api, { players: 2, start: true });
    const scripts = new Set([`${felt.url}/play`, `${felt.url}/play-worker.js`]);
    const phone = await openPhone(open, "/play", {
      locale,
      prepare: (page) =>
        page.on(
          "request",
          (request) =>
            request.url().endsWith(".js") && scripts.add(request.url().replace(felt.origin, felt.url)),
        ),
    });
    for (const path of ["/levels", "/rankings", "/seats", "/prizes", "/events", "/league", "/rules", "/me"]) {
      await tab(phone, path);
      await expect(phone).toHaveURL(`/play${path}`);
    }
    await phone.waitForLoadState("networkidle");
    await expect(phone.locator(`[lang^=${locale}]`).first()).toBeAttached();
    const texts = await Promise.all([...scripts].map(async (url) => (await fetch(url)).text()));
    const bytes = texts.reduce((sum, text) => sum + gzipSync(text).length, 0);
    console.log(`In ${locale}, /play fetches ${bytes} bytes of gzipped script, in ${texts.length} files.`);
    expect(texts.join()).toContain("Find my seat");
    expect(
      texts.filter((text) => /ZodError|data-bits|auth\/login/.test(text)).length,
      "zod, bits-ui or the console",
    ).toBe(0);
    expect(bytes).toBeLessThanOrEqual(MAX_GZIPPED_SCRIPT_BYTES);
  });

test("on plain HTTP the page explains adding it to the home screen", async ({ open }) => {
  const phone = await openPhone(open, "/play");
  expect(await phone.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  await phone.getByText("Add to home screen", { exact: true }).click();
  await expect(phone.getByText("In Safari, tap Share")).toBeVisible();
  await expect(phone.getByText("In Chrome, tap the ⋮ menu")).toBeVisible();
  await checkScreen(phone, "play-add-to-home");
});

test("on a secure origin it can be installed, under the venue's name", async ({ felt, open }) => {
  await setUpVenue(felt.api);
  const phone = await openPhone(open, `${felt.url}/play`);
  await untilControlled(phone);
  const devTools = await phone.context().newCDPSession(phone);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: "The Copper Kettle", start_url: "/play", display: "standalone" });
  const apple = await phone.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...manifest.icons, { src: apple, sizes: "180x180" }]) {
    const { width, height, type } = imageSize(
      new Uint8Array(await (await fetch(new URL(src, felt.url))).arrayBuffer()),
    );
    expect(`${type} ${width}x${height}`).toBe(`png ${sizes}`);
  }
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  // A test's browser is incognito, where Chromium makes no offer of its own.
  await phone.evaluate(() => {
    const prompt = async () => globalThis.dispatchEvent(new Event("appinstalled"));
    globalThis.dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(phone, "Add to home screen").click();
  await expect(phone.getByText("Add to home screen", { exact: true })).toHaveCount(0);
});

test("with its worker it opens with no network, and keeps nothing of the API or the console", async ({
  felt,
  open,
}) => {
  await openTournament(felt.api, { players: 2, start: true });
  const phone = await openPhone(open, `${felt.url}/play`);
  await untilControlled(phone);
  await tab(phone, "/rankings");
  await expect(lines(phone, "Still in")).toHaveCount(2);
  const kept = await phone.evaluate(async () => {
    const cache = await globalThis.caches.open((await globalThis.caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  expect(kept.filter((path) => !path.startsWith("/_app/immutable/")).sort()).toEqual(["/icon.svg", "/play"]);

  await felt.kill();
  const devTools = await phone.context().newCDPSession(phone);
  await devTools.send("Network.clearBrowserCache");
  await phone.goto(`${felt.url}/play/levels`);
  await expect(phone.getByText("No connection")).toBeVisible();
  await checkScreen(phone, "play-no-network");
  await expect((await phone.context().newPage()).goto(`${felt.url}/players`)).rejects.toThrow();
  await felt.start();
  await expect(phone.locator("[aria-current=step]")).toBeVisible();
});

test("an open page moves to a new build, with a worker and without", async ({ felt, open }) => {
  const secure = await openPhone(open, `${felt.url}/play`);
  const plain = await openPhone(open, "/play");
  await untilControlled(secure);
  for (const phone of [secure, plain]) await expect(phone.getByText("No tournament right now")).toBeVisible();
  const folder = await laterBuild(felt);
  await felt.kill();
  const env = { DATA_DIR: felt.dataDir, ADDR: new URL(felt.url).host };
  const later = await serveFelt(env, ["serve"], { script: join(folder, "dist/cli/felt.js") });
  try {
    expect(later.output.stdout).toContain(`Phones   ${felt.url}/play`);
    for (const phone of [secure, plain])
      await expect(phone.locator("body")).toHaveAttribute("data-build", "later", { timeout: 40_000 });
    expect(await secure.evaluate(() => globalThis.caches.keys())).toEqual(["felt-play-later"]);
  } finally {
    await later.kill();
    rmSync(folder, { recursive: true, force: true });
  }
});
