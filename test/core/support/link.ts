import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { backUp, momentOf, restoreFrom } from "#leaf/features/backups/index.ts";
import { scratchFolder } from "../../support/venue.ts";

const version = "0.0.0";

/** Stands between Leaves and Core's link. NATS is not touched. */
export function lineTo(core) {
  const { server } = core.listeners.link;
  const line = {
    isDown: false,
    /** The paths that were called, less `/api/v1/link`. */
    calls: [],
    /** Core does what is asked at this path, once, and the caller never hears. */
    loseAnswerTo: null,
  };
  server.prependListener("connection", (socket) => line.isDown && socket.destroy());
  server.prependListener("request", ({ url, socket }, response) => {
    const path = url.replace(/^\/api\/v1\/link|\?.*/g, "");
    line.calls.push(path);
    if (path !== line.loseAnswerTo) return;
    line.loseAnswerTo = null;
    response.end = () => socket.destroy();
  });
  return line;
}

export const linkOf = async ({ api }) => (await api.call("GET /core")).core;

export const syncCheckOf = async ({ api }) =>
  (await api.call("GET /health/report")).checks.find(({ id }) => id === "sync");

export const newCode = async ({ admin }, id) =>
  (await admin.call("POST /admin/venues/{id}/code", { id })).code;

export async function backupOf({ dataDir, machine }) {
  const file = join(scratchFolder(), "backup");
  await backUp({ dataDir, file, version, moment: momentOf(machine), reason: "manual" });
  return file;
}

export const restoreInto = ({ dataDir, machine }, file) =>
  restoreFrom(file, { dataDir, version, machine, author: null });

export const restore = (leaf, file) => leaf.restart(() => restoreInto(leaf, file));

export async function expectWholeJournal(core, leaf, id = leaf.id) {
  const held = await core.sql("SELECT event_id FROM events WHERE venue_id = $1 ORDER BY position", id);
  expect(held).toEqual(leaf.sql("SELECT event_id AS eventId FROM journal ORDER BY position"));
}

/** A kind of record or delivery that exists for this test alone. */
export function addKind(kinds, name, schema) {
  kinds[name] = schema;
  onTestFinished(() => Reflect.deleteProperty(kinds, name));
}
