import { coreFolder, join, serveCore } from "../core/support/process.ts";
import { checkScreen } from "./console.ts";
import { expect, picture, test as base } from "./fixtures.ts";

export const test = base.extend({
  coreEnv: [{}, { option: true }],

  /** `felt core --local`, with the `felt` fixture enrolled by `join`. */
  core: async ({ felt, coreEnv }, use) => {
    const { dir, remove } = coreFolder();
    const core = await serveCore({ CORE_DIR: dir, ...coreEnv });
    await use({
      ...core,
      dir,
      origin: core.url.replace("127.0.0.1", "felt.test"),
      join: (name, api = felt.api) => join(core.admin, api, name),
    });
    const { stderr } = await core.kill();
    remove();
    expect(stderr, "what Core logged").toBe("");
  },

  /** As `open`, for Core's pages. `tokens` may have `admin` and `person`. */
  openCore: async ({ core, open }, use) => {
    await use((size, path, { tokens = {}, ...options } = {}) => {
      const localStorage = Object.entries(tokens).map(([role, token]) => ({
        name: `felt.core.${role}`,
        value: JSON.stringify(token),
      }));
      const storageState = { cookies: [], origins: [{ origin: core.origin, localStorage }] };
      return open(size, path, { baseURL: core.origin, storageState, ...options });
    });
  },
});

/** `checkScreen`, in the dark theme and in the light. */
export async function checkThemes(page, name, options) {
  for (const theme of ["latte", "mocha"]) {
    await page.evaluate((chosen) => (document.documentElement.className = chosen), theme);
    await checkScreen(page, `${name}-${theme}`);
    if (options) await picture(page, `${name}-${theme}`, options);
  }
}
