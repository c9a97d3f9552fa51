import { wifiTo } from "../support/wifi.ts";
import { setUpVenue } from "./console.ts";
import { recordNotes } from "./ears.ts";
import { test as base, expect } from "./fixtures.ts";

export const round = (bigBlind, durationSeconds = 1200) => ({
  smallBlind: bigBlind / 2,
  bigBlind,
  durationSeconds,
});

export async function screensOf({ api }) {
  const { views } = await api.call("GET /views", { query: { topic: ["screens"] } });
  return views[0].data;
}

export const test = base.extend({
  felt: async ({ felt }, use) => {
    await setUpVenue(felt.api);
    await use(felt);
  },

  /** `wifi.origin` reaches the venue over a link that the test controls. */
  wifi: async ({ felt }, use) => {
    const wifi = await wifiTo(felt.url);
    await use(Object.assign(wifi, { origin: `http://felt.test:${wifi.port}` }));
    wifi.close();
  },

  /**
   * Opens a TV and pairs it, without touching its page: to a browser, even a test's glance is a touch that allows
   * sound. `prepare` runs in the page before its own script.
   */
  hang: async ({ felt, open }, use) => {
    await use(async (name, { path = "/tv", prepare, settings } = {}) => {
      const tv = await open("tv", "about:blank");
      for (const script of [recordNotes, prepare].flat().filter(Boolean)) await tv.addInitScript(script);
      await tv.goto(path);
      await expect.poll(async () => (await screensOf(felt)).waiting).toHaveLength(1);
      const [{ code }] = (await screensOf(felt)).waiting;
      const { id } = await felt.api.call("POST /screens", { body: { code, name, settings } });
      return {
        tv,
        id,
        record: async () => (await screensOf(felt)).items.find((item) => item.id === id),
        order: (kind) => felt.api.call("POST /screens/{id}/orders", { id, body: { kind } }),
        set: (changes) => felt.api.call("PATCH /screens/{id}", { id, body: { settings: changes } }),
      };
    });
  },
});
