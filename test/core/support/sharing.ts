import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { spawnFelt } from "../../support/process.ts";
import { scratchFolder } from "../../support/venue.ts";
import { startCore, synced } from "./core.ts";

export { ownLeague, ownTemplate, setPrice } from "./offers.ts";

/** Two real Leaves of one owner: `home` makes things, and `branch` gets them. */
export async function startChain() {
  const core = await startCore();
  const [home, branch] = await Promise.all([core.addVenue("The Anchor"), core.addVenue("The Bell")]);
  const target = (offerId) => ({ id: home.id, offerId, recipientId: branch.id });
  const RECIPIENT = "/admin/venues/{id}/offers/{offerId}/recipients/{recipientId}";
  const received = async () => (await branch.api.call("GET /sharing")).received;
  const stateOf = async (offerId) =>
    (await core.admin.call("GET /admin/venues/{id}/offers/{offerId}", target(offerId))).recipients[0]?.state;

  /** Waits until Core has heard that the branch holds the latest of it. */
  async function arrived(id, state = "delivered") {
    await synced(home.api);
    await expect.poll(() => stateOf(id)).toBe(state);
  }
  const grant = (id) => core.admin.call(`PUT ${RECIPIENT}`, target(id));

  return {
    ...{ core, home, branch, received, stateOf, arrived, grant },
    stop: (id) => core.admin.call(`DELETE ${RECIPIENT}`, target(id)),
    /** Returns its id at the branch. */
    async share(kind, { id, name }, state) {
      await home.api.call("PUT /sharing/offers/{id}", { id, body: { kind } });
      await synced(home.api);
      await grant(id);
      await arrived(id, state);
      return (await received()).find((copy) => copy.kind === kind && copy.name === name).id;
    },
  };
}

/** Makes a backup. Returns what restores it. */
export async function backUp(leaf) {
  const file = join(scratchFolder(), "backup.felt");
  async function run(command) {
    const { code, stderr } = await spawnFelt([command, file], { DATA_DIR: leaf.dataDir }).exited;
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  }
  await run("backup");
  return () => leaf.restart(() => run("restore"));
}

/** The same for Core's database, by its files. */
export async function backUpCore({ servers: { dir, postgres } }) {
  const [live, kept] = [join(dir, "postgres"), join(dir, "postgres-kept")];
  async function whileStopped(...commands) {
    await postgres.stop();
    for (const [program, ...args] of commands) execFileSync(program, args);
    await postgres.start();
  }
  await whileStopped(["cp", "-a", live, kept]);
  return () => whileStopped(["rm", "-r", live], ["mv", kept, live]);
}
