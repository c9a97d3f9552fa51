import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { jetstreamManager } from "@nats-io/jetstream";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished } from "vitest";
import { connectBroker } from "#leaf/features/link/broker.ts";
import { createCaller } from "#leaf/features/link/caller.ts";
import { directly } from "#leaf/features/link/ways.ts";
import { enrolKeys, REPORT } from "./sender.ts";

const EVENT = `position, epoch, event_id AS "eventId", stream, type, schema_version AS "schemaVersion",
  command_id AS "commandId", operator_id AS "operatorId", device_id AS "deviceId", at_ms AS "atMs", payload`;
const RESULT = `tournament_id AS "tournamentId", player_id AS "playerId", place, prize, knockouts,
  bounty_won AS "bountyWon", entries, rebuys, add_ons AS "addOns", spent, side_prizes AS "sidePrizes",
  CAST(is_final_table AS int) AS "isFinalTable"`;

function rowsAt({ dataDir }, sql) {
  const db = new Sqlite(join(dataDir, "felt.db"), { readonly: true });
  try {
    return db.prepare(sql).all();
  } finally {
    db.close();
  }
}

export const journalAt = (leaf) => rowsAt(leaf, `SELECT ${EVENT} FROM journal ORDER BY position`);

export const countedAt = (core, venueId) =>
  core.sql(
    `SELECT ${EVENT} FROM events WHERE venue_id = $1 AND NOT is_superseded ORDER BY position`,
    venueId,
  );

export const idsOf = (events) => events.map(({ eventId }) => eventId).sort();

export const supersededAt = async (core, venueId) =>
  idsOf(await core.sql("SELECT event_id FROM events WHERE venue_id = $1 AND is_superseded", venueId));

/** The ids of the events in `journals` that this Leaf does not hold. */
export function missingFrom(leaf, ...journals) {
  const held = new Set(idsOf(journalAt(leaf)));
  return [...new Set(idsOf(journals.flat()))].filter((id) => !held.has(id));
}

export const nightsAt = async (core, venueId) =>
  (await core.sql("SELECT name FROM nights WHERE venue_id = $1 ORDER BY name", venueId)).map(
    ({ name }) => name,
  );

/** What counts at Core is this Leaf's journal, byte for byte, and Core's nights are its finished ones, figure for figure. */
export async function expectSameAs(core, venueId, leaf) {
  expect(await countedAt(core, venueId)).toEqual(journalAt(leaf));
  const finished = "SELECT id FROM tournaments WHERE stage = 'completed' OR imported_state = 'finished'";
  const order = `ORDER BY tournament_id COLLATE "C", player_id COLLATE "C"`;
  expect(await core.sql(`SELECT ${RESULT} FROM night_results WHERE venue_id = $1 ${order}`, venueId)).toEqual(
    rowsAt(leaf, `SELECT ${RESULT} FROM results WHERE tournament_id IN (${finished}) ORDER BY 1, 2`),
  );
  const nights = await core.sql(
    "SELECT tournament_id AS id, record FROM nights WHERE venue_id = $1",
    venueId,
  );
  expect(nights.map(({ id }) => id).sort()).toEqual(
    rowsAt(leaf, `${finished} ORDER BY id`).map(({ id }) => id),
  );
  for (const { id, record } of nights)
    expect(JSON.parse(record)).toEqual((await leaf.api.call("GET /tournaments/{id}/record", { id })).record);
}

export const statusOf = async ({ api }) => (await api.call("GET /core")).core;

export const streamState = async (core) =>
  (await (await jetstreamManager(core.platform.nats.core.current())).streams.info("journal")).state;

/** Rows of a journal that no Leaf wrote, from position `first`. */
export const madeUp = (count, first = 1, fields = {}) =>
  Array.from({ length: count }, (_, at) => ({
    ...{ position: first + at, epoch: "first", eventId: randomUUID(), stream: "venue:v", type: "changed" },
    ...{
      schemaVersion: 1,
      commandId: "c",
      operatorId: null,
      deviceId: null,
      atMs: 0,
      payload: {},
      ...fields,
    },
  }));

/** An enrolled venue whose batches the test writes, and sends through NATS. */
export async function addSender(core, name = "By hand") {
  const { id, enrolment } = await core.admin.call("POST /admin/venues", { body: { name } });
  const keys = await enrolKeys(enrolment.code, core.servers.keyring.authority.cert);
  const hello = (epoch, body = {}) =>
    createCaller(keys, epoch).ask("POST /link/hello", {
      body: { report: { ...REPORT, position: 0 }, ...body },
    });
  const ended = new AbortController();
  onTestFinished(() => ended.abort());
  const { broker: where } = await hello("first");
  await expect.poll(() => streamState(core)).toBeDefined();
  const broker = await connectBroker(keys, where, directly, ended.signal, () => undefined);
  function send(before, events, epoch = "first") {
    const batch = { id: randomUUID(), epoch, after: before?.eventId ?? null, events };
    return broker.send({ id: batch.id, json: JSON.stringify(batch) });
  }
  return { id, hello, send, broker };
}
