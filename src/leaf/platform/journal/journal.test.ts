import { expect, onTestFinished, test } from "vitest";
import { ADMIN_PIN, bust, openTournament } from "#test/support/api.ts";
import { fakeMachine } from "#test/support/machine.ts";
import { scratchFolder, startVenue } from "#test/support/venue.ts";
import { openDatabase } from "../storage/database.ts";
import { createChanges } from "./change.ts";
import { createJournalReader } from "./reader.ts";
import { currentVersion, upgrade } from "./upgrade.ts";

const event = { stream: "thing:1", type: "made", payload: { size: 1 } };

function openJournal() {
  const db = openDatabase(scratchFolder());
  onTestFinished(() => db.$client.close());
  const errors = [];
  const { transact } = createChanges(db, fakeMachine(), (error) => errors.push(error.message));
  return { sqlite: db.$client, transact, errors, read: () => createJournalReader(db).stream(event.stream) };
}

test.each([
  "UPDATE journal SET type = 'other'",
  "DELETE FROM journal",
  "REPLACE INTO journal SELECT * FROM journal",
])("the journal refuses %s", (statement) => {
  const { sqlite, transact, read } = openJournal();
  transact(null, (change) => change.append(event));
  expect(() => sqlite.exec(statement)).toThrow("append-only");
  expect(read()).toMatchObject([event]);
});

test("a failed command leaves no event and no effect", () => {
  const { transact, read } = openJournal();
  const ran = [];
  const fail = (change) => {
    change.append(event);
    change.afterCommit(() => ran.push("effect"));
    for (const name of ["first", "second"]) change.onRollback(() => ran.push(name));
    throw new Error("no");
  };
  expect(() => transact(null, fail)).toThrow("no");
  expect([read(), ran]).toEqual([[], ["second", "first"]]);
});

test("a failed effect is reported, and the command stands", () => {
  const { transact, read, errors } = openJournal();
  transact(null, (change) => {
    change.append(event);
    change.afterCommit(() => {
      throw new Error("out of paper");
    });
  });
  expect([read().length, errors]).toEqual([1, ["out of paper"]]);
});

test("an old event passes through each later step, and a newer one is refused", () => {
  const upgrades = {
    "thing.made": [({ size }) => ({ width: size }), (payload) => ({ ...payload, unit: "m" })],
  };
  const stored = (schemaVersion, payload) => upgrade({ ...event, schemaVersion, payload }, upgrades);
  const today = { width: 1, unit: "m" };
  expect(currentVersion(event.stream, event.type, upgrades)).toBe(3);
  expect([stored(1, { size: 1 }), stored(2, { width: 1 }), stored(3, today)]).toEqual([today, today, today]);
  expect(() => stored(4, today)).toThrow("newer version");
});

test("no name, email or PIN is in the journal, and the audit trail still shows the names", async () => {
  const { api, sql, addOperator } = await startVenue();
  const floor = await addOperator("Zelda Quince", "floor");
  const { id, entries } = await openTournament(floor, {
    players: ["Xerxes Quince", "Yara Quince"],
    start: true,
  });
  await floor.call("PATCH /players/{id}", {
    id: entries[0].playerId,
    body: { name: "Xavi Quince", email: "x@quince.test" },
  });
  await api.call("PATCH /operators/{id}", { id: floor.id, body: { name: "Zoe Quince", pin: "975310" } });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(api, id, entries[0], entries[1]);

  expect(JSON.stringify(sql("SELECT * FROM journal"))).not.toMatch(/quince|argon2/i);
  const audit = JSON.stringify(await api.all("GET /audit"));
  for (const text of ["Xerxes", "Xavi", "x@quince.test", "Zelda", "Yara Quince wins"])
    expect(audit).toContain(text);
  expect(audit).not.toMatch(new RegExp(`argon2|"975310"|"${ADMIN_PIN}"`));
});
