import { bust, openTournament } from "../../support/api.ts";
import { tiny } from "../../support/images.ts";
import { startCore, synced } from "./core.ts";

async function playANight(core, name) {
  const leaf = await core.addVenue(name);
  const { id, entries } = await openTournament(leaf.api, { players: ["Ann", "Bo"], start: true });
  await leaf.api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(leaf.api, id, entries[1], entries[0]);
  const photo = await leaf.api.call("POST /media", {
    file: new Blob([tiny.png]),
    query: { access: "private" },
  });
  await leaf.api.call("PUT /players/{id}/photo", { id: entries[0].playerId, body: { mediaId: photo.id } });
  await synced(leaf.api);
  const images = new Map([[`for ${name}`, tiny.png]]);
  await core.platform.db.asVenue(leaf.id, (tx) =>
    core.deliveries.send(tx, leaf.id, "erasure", `of ${name}`, {}, images),
  );

  const [keys] = leaf.sql(
    "SELECT authority AS ca, certificate AS cert, private_key AS key, api_key AS apiKey FROM core_link",
  );
  const [{ epoch }] = leaf.sql("SELECT epoch FROM journal LIMIT 1");
  const [{ brokerJwt }] = await core.sql("SELECT broker_jwt FROM venue_keys WHERE venue_id = $1", leaf.id);
  return {
    ...leaf,
    ...keys,
    epoch,
    photoId: photo.id,
    playerId: entries[0].playerId,
    jwt: core.platform.secrets.unseal(brokerJwt),
  };
}

/** Two venues on one Core, each with a night, a photo and a delivery, and with their keys at hand. */
export async function startNeighbours() {
  const core = await startCore();
  const [ours, theirs] = [await playANight(core, "Ours"), await playANight(core, "Theirs")];
  const columns = await core.sql(
    "SELECT table_name FROM information_schema.columns WHERE table_schema = 'public' AND column_name = 'venue_id'",
  );
  const tenantTables = columns.map(({ tableName }) => tableName).sort();

  /** Every row of a venue's, but for what each hello changes. */
  async function rowsOf({ id }) {
    const all = {};
    for (const table of tenantTables) {
      const sql = `SELECT to_jsonb(t) - '{last_seen_at,last_used_at,report}'::text[] AS row FROM ${table} t WHERE venue_id = $1 ORDER BY 1`;
      all[table] = await core.sql(sql, id);
    }
    return all;
  }
  return { core, ours, theirs, tenantTables, rowsOf };
}
