import { coreFolder, join, serveCore } from "../core/support/process.ts";
import { expect, test as base } from "./fixtures.ts";

export const test = base.extend({
  /** `felt core --local`, with the `felt` fixture enrolled by `join`. */
  core: async ({ felt }, use) => {
    const { dir, remove } = coreFolder();
    const core = await serveCore({ CORE_DIR: dir });
    await use({
      ...core,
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
