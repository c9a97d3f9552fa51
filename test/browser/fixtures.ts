import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { logIn } from "../support/api.ts";
import { serveFelt } from "../support/process.ts";

export { expect };

export const SIZES = {
  phone: { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 850 } },
  tv: { viewport: { width: 1920, height: 1080 } },
};

/** Waits for sheets to finish sliding in. Longer animations, such as a toast's timer, run on. */
export function settled(page) {
  return page.evaluate(async () => {
    const brief = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < 1000);
    // One on an element that is not drawn never finishes.
    const patience = new Promise((resolve) => setTimeout(resolve, 2000));
    await Promise.race([Promise.allSettled(brief.map((each) => each.finished)), patience]);
  });
}

/** With SCREENSHOTS set to a folder, keeps a picture of the page there. */
export async function picture(page, name, options = {}) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await settled(page);
  await page.screenshot({ path: join(folder, `${name}.png`), ...options });
}

export const test = base.extend({
  /** The built Felt on an empty folder. `origin` is its address under a name that is not localhost. */
  felt: async ({ browserName: _ }, use) => {
    const DATA_DIR = mkdtempSync(join(tmpdir(), "felt-browser-"));
    let server = await serveFelt({ DATA_DIR });
    const { url } = server;
    await use({
      url,
      origin: url.replace("127.0.0.1", "felt.test"),
      dataDir: DATA_DIR,
      api: await logIn(url),
      kill: () => server.kill(),
      async start(env = {}) {
        server = await serveFelt({ DATA_DIR, ADDR: new URL(url).host, ...env });
      },
    });
    const { stderr } = await server.kill();
    rmSync(DATA_DIR, { recursive: true, force: true });
    expect(stderr, "what Felt logged").toBe("");
  },

  /** Opens a path on a device of its own. With a token, that device is already logged in. Any script error fails the test. */
  open: async ({ browser, felt }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (size, path = "/", { token, ...options } = {}) => {
      const localStorage = token ? [{ name: "felt.token", value: JSON.stringify(token) }] : [];
      const storageState = { cookies: [], origins: [{ origin: felt.origin, localStorage }] };
      const context = await browser.newContext({
        ...SIZES[size],
        baseURL: felt.origin,
        locale: "en-GB",
        storageState,
        ...options,
      });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && errors.push(message.text()),
      );
      await page.goto(path);
      return page;
    });
    for (const context of contexts) {
      // A request that a test's route is still answering would fail as the page closes.
      for (const each of [...context.pages(), context]) await each.unrouteAll({ behavior: "ignoreErrors" });
      await context.close();
    }
    expect(errors).toEqual([]);
  },
});
