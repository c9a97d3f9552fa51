import { onTestFinished } from "vitest";
import { callLink } from "./call-link.ts";
import { startCore } from "./core.ts";
import { startNetbird } from "./netbird/index.ts";

/**
 * `startCore`, with the stand-in for Netbird. `netbird.join(code)` joins a machine, `netbird.dns.cnames` holds the
 * public DNS, and `core.mesh.sync()` has Core look at once. `isSetUp` takes the manual steps first.
 */
export async function startMeshCore({ isSetUp = true, settings, ...options } = {}) {
  const netbird = await startNetbird();
  onTestFinished(netbird.close);
  const laptop = isSetUp ? netbird.setUpByHand() : undefined;
  const core = await startCore({ mesh: { ...netbird.settings, ...settings }, ...options });
  const { admin } = core;

  /** As an admin sees it after Core has looked. */
  async function overview() {
    await core.mesh.sync();
    return (await admin.call("GET /admin/mesh")).mesh;
  }

  return {
    ...{ core, netbird, laptop, overview },
    placeOf: async (id) => (await admin.call("GET /admin/venues/{id}/mesh", { id })).place,
    async apply() {
      await admin.call("POST /admin/mesh/apply", { body: { planId: (await overview()).report.planId } });
      return overview();
    },
    /** Joins a box or a display of a venue, and returns its peer. */
    async joinMachine(id, kind, port) {
      const { code } = await admin.call("POST /admin/venues/{id}/mesh/keys", { id, body: { kind, port } });
      const peer = netbird.join(code);
      await core.mesh.sync();
      return peer;
    },
    /** Enrolled as far as Core's tables go, with no Leaf behind them. Returns their ids. */
    async addBareVenues(...names) {
      const added = await core.sql(
        `WITH added AS (INSERT INTO venues (name, folded_name, leaf_id) SELECT name, lower(name), name FROM unnest($1::text[]) name RETURNING *),
         keys AS (INSERT INTO venue_keys (venue_id, fingerprint, api_key_hash, ending, broker_signer, broker_jwt, rotate_at, expires_at)
           SELECT venue_id, '', venue_id, '', '', '', 'infinity', now() + interval '1 year' FROM added)
         SELECT venue_id FROM added`,
        names,
      );
      return added.map(({ venueId }) => venueId);
    },
  };
}

/** Calls Core's link with a Leaf's own keys. */
export function linkAs(core, leaf) {
  return async (route, body) => {
    const [keys] = leaf.sql(
      "SELECT certificate AS cert, private_key AS key, api_key AS apiKey FROM core_link",
    );
    const [{ epoch }] = leaf.sql("SELECT epoch FROM journal ORDER BY position DESC LIMIT 1");
    const { status, text } = await callLink(core, route, { ...keys, epoch }, body);
    const answer = JSON.parse(text);
    if (status >= 400) throw Object.assign(new Error(answer.detail), answer);
    return answer;
  };
}
