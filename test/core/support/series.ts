import { expect } from "vitest";
import { fakeMachine } from "../../support/machine.ts";
import { dayIn, playNight } from "../../support/series.ts";
import { startCore, synced } from "./core.ts";
import { signUp } from "./people.ts";

export const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 100 });

export const TERMS = {
  name: "Coast Series",
  startsOn: dayIn(-30),
  endsOn: dayIn(30),
  rules: { formula: "n - r + 1" },
};

export const answer = (leaf, id, given) =>
  leaf.api.call("PUT /series/{id}/answer", { id, body: { answer: given } });

/** A Core, and a series with a point for each player outlasted and one for playing. These venues have accepted. */
export async function startSeries(venueNames, terms = {}) {
  const core = await startCore();
  const organiser = await signUp(core, "Olga Organiser");
  const { id } = await organiser.api.call("POST /series", { body: { ...TERMS, ...terms } });
  const board = (query) => core.client().call("GET /leaderboards/{id}", { id, query });

  async function invite(name) {
    const leaf = await core.addVenue(name, { machine: fakeMachine({ now: new Date().toISOString() }) });
    await organiser.api.call("PUT /series/{id}/venues/{venueId}", { id, venueId: leaf.id });
    await soon(() => leaf.api.all("GET /series")).toHaveLength(1);
    return {
      ...leaf,
      series: () => leaf.api.call("GET /series/{id}", { id }),
      /** A qualifier, a minute after the last. */
      play: (...players) => (leaf.pass(60_000), playNight(leaf.api, players, { seriesId: id })),
    };
  }
  const leaves = [];
  for (const name of venueNames) {
    const leaf = await invite(name);
    await answer(leaf, id, "accepted");
    await synced(leaf.api);
    leaves.push(leaf);
  }

  return {
    ...{ core, organiser, id, leaves, board, invite },
    /** Points by name, with the home venue's first letter. */
    table: async () =>
      (await board()).items.map(({ name, venues, points }) => `${name} ${venues[0][0]} ${points}`).sort(),
    own: () => organiser.api.call("GET /series/{id}", { id }),
    async page(path = "") {
      const response = await fetch(`${core.url}/leaderboards/${id}${path}`);
      return { status: response.status, text: await response.text() };
    },
    /** No Leaf reaches Core's link while `work` runs. */
    async offline(work) {
      const server = core.linkServer;
      const { port } = server.address();
      await new Promise((resolve) => server.close(resolve));
      await work();
      await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
    },
  };
}
