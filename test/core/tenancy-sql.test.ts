import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { startCore, startServers } from "./support/core.ts";
import { startNeighbours } from "./support/neighbours.ts";

async function logIn(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** Whatever holds a venue's rows, or can be reached by a venue, and is not confined to the one that asks. */
const UNGUARDED = `
  SELECT relname AS name FROM pg_class c
  WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v', 'm', 'f')
    AND (EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attname = 'venue_id' AND NOT attisdropped)
      OR has_any_column_privilege('felt_venue', c.oid, 'SELECT, INSERT, UPDATE')
      OR has_table_privilege('felt_venue', c.oid, 'DELETE, TRUNCATE'))
    AND NOT (relrowsecurity AND relforcerowsecurity AND NOT has_table_privilege('felt_venue', c.oid, 'TRUNCATE')
      AND coalesce((
        SELECT bool_and(qual LIKE '(venue_id = (NULLIF(current_setting(''felt.venue_id''%::uuid)' AND with_check IS NULL)
        FROM pg_policies WHERE tablename = relname AND roles && '{felt_venue,public}'), false))
  UNION SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace AND prosecdef
  ORDER BY 1`;

test("every table of a venue's has forced row-level security and the policy, and one without is noticed", async () => {
  const owner = await logIn((await startServers()).ownerUrl);
  const unguarded = async () => (await owner.query(UNGUARDED)).rows.map(({ name }) => name);
  expect(await unguarded()).toEqual([]);

  await owner.query(`
    CREATE TABLE bare (venue_id uuid);
    CREATE TABLE granted (anything text);
    GRANT SELECT ON granted TO felt_venue;
    CREATE TABLE no_policy (venue_id uuid);
    ALTER TABLE no_policy ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
    ALTER TABLE events NO FORCE ROW LEVEL SECURITY;
    CREATE POLICY wide ON nights USING (true);
    CREATE VIEW window_on AS SELECT * FROM records`);
  expect(await unguarded()).toEqual(["bare", "events", "granted", "nights", "no_policy", "window_on"]);
});

test("in SQL, a venue reads and writes its own rows alone, whatever the query asks for", async () => {
  const { core, ours, theirs, tenantTables, rowsOf } = await startNeighbours();
  const { db } = core.platform;
  const asUs = (sql, ...values) => db.asVenue(ours.id, (tx) => tx.rows(sql, values));
  const before = await rowsOf(theirs);
  const filled = tenantTables.filter((table) => before[table].length > 0);
  expect(filled).toEqual(
    expect.arrayContaining([
      "venues",
      "venue_keys",
      "events",
      "nights",
      "night_results",
      "records",
      "record_media",
      "deliveries",
    ]),
  );

  const REFUSED = /row-level security|permission denied/;
  const orNothing = (error) => (REFUSED.test(error.message) ? [] : Promise.reject(error));
  for (const table of filled) {
    expect(await asUs(`SELECT DISTINCT venue_id FROM ${table}`), table).toEqual([{ venueId: ours.id }]);
    for (const write of [`UPDATE ${table} SET venue_id = venue_id`, `DELETE FROM ${table}`])
      expect(
        await asUs(`${write} WHERE venue_id = $1 RETURNING 1`, theirs.id).catch(orNothing),
        write,
      ).toEqual([]);
    await expect(asUs(`UPDATE ${table} SET venue_id = $1`, theirs.id), table).rejects.toThrow(REFUSED);
    const forged = `INSERT INTO ${table} SELECT (jsonb_populate_record(t, $1)).* FROM ${table} t`;
    await expect(asUs(forged, { venue_id: theirs.id }), table).rejects.toThrow(/row-level security/);
    await expect(asUs(`TRUNCATE ${table} CASCADE`), table).rejects.toThrow(/permission denied/);
  }
  for (const table of ["sessions", "admins"])
    await expect(asUs(`SELECT * FROM ${table}`)).rejects.toThrow(/permission denied/);
  // Nobody rewrites a journal, not even its venue.
  for (const sql of ["UPDATE events SET payload = '{}'", "DELETE FROM events"]) {
    await expect(asUs(sql)).rejects.toThrow(/permission denied/);
    await expect(core.sql(sql)).rejects.toThrow(/permission denied/);
  }
  expect(await rowsOf(theirs)).toEqual(before);

  // The way to other rows closes again, also when the work inside it fails.
  const seen = await db.asVenue(ours.id, async (tx) => {
    const count = async () => (await tx.rows("SELECT FROM venues")).length;
    const inside = await tx.asPlatform(count);
    await tx.asPlatform(() => Promise.reject(new Error("No"))).catch(() => undefined);
    return [inside, await count()];
  });
  expect(seen).toEqual([2, 1]);

  const app = await logIn(core.servers.databaseUrl);
  await app.query(`BEGIN; SET LOCAL ROLE felt_venue; SET LOCAL felt.venue_id = '${ours.id}'; COMMIT`);
  await expect(app.query("SELECT * FROM events"), "the role ends with its transaction").rejects.toThrow(
    /permission denied/,
  );
  await app.query("SET ROLE felt_venue");
  expect((await app.query("SELECT * FROM events")).rows, "and so does the venue").toEqual([]);
  const owner = await logIn(core.servers.ownerUrl);
  expect((await owner.query("SELECT * FROM events")).rows, "the policy holds for the owner too").toEqual([]);
});

test("Core refuses to serve as the tables' owner", async () => {
  const servers = await startServers();
  await expect(startCore({ servers, databaseUrl: servers.ownerUrl })).rejects.toThrow(
    /must log in as felt_app/,
  );
});
