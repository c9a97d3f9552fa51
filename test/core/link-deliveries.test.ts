import { expect, test } from "vitest";
import { z } from "zod";
import { deliveryKinds } from "#contract/core/deliveries.ts";
import { refuse } from "#domain/refusal.ts";
import { tiny } from "../support/images.ts";
import { startCore, synced } from "./support/core.ts";
import { addKind, backupOf, lineTo, linkOf, newCode, restoreInto } from "./support/link.ts";

/** A venue that takes notes from Core. `applied` has those that were committed. */
async function setUp() {
  addKind(deliveryKinds, "note", z.object({ text: z.string() }));
  const core = await startCore();
  const line = lineTo(core);
  const leaf = await core.addVenue("The Anchor");
  const venue = { core, line, leaf, applied: [], images: new Map(), check: () => undefined };
  const listen = () =>
    leaf.link().receive("note", (change, { key, body, images }) => {
      change.append({ stream: `note:${key}`, type: "taken", payload: {} });
      venue.check(key);
      venue.images.set(key, Object.fromEntries(images));
      change.afterCommit(() => venue.applied.push(`${key}: ${body?.text.slice(0, 20) ?? "withdrawn"}`));
    });
  listen();
  return Object.assign(venue, {
    send: (key, text, { kind = "note", images } = {}) =>
      core.platform.db.asVenue(leaf.id, (tx) =>
        core.deliveries.send(tx, leaf.id, kind, key, text === null ? null : { text }, images),
      ),
    async restart(meanwhile) {
      line.isDown = true;
      await leaf.restart(meanwhile);
      listen();
      line.isDown = false;
    },
    /** Waits for exactly these, since the last look. */
    async expectApplied(...expected) {
      await expect.poll(() => venue.applied).toEqual(expected);
      venue.applied = [];
    },
    waiting: async () => (await linkOf(leaf)).waiting,
    /** Whatever waits is tried again when something has happened. */
    stir: () => leaf.api.call("POST /players", { body: { name: "Ann" } }),
  });
}

test("deliveries come in order with their images, and a venue that was away gets the latest of each", async () => {
  const { core, leaf, line, send, restart, expectApplied, images } = await setUp();
  const backup = await backupOf(leaf);
  const logos = new Map([
    ["one", tiny.png],
    ["two", tiny.gif],
  ]);
  await send("a", "first");
  await send("b", "pictured", { images: logos });
  await expectApplied("a: first", "b: pictured");
  expect(images.get("b")).toEqual({ one: tiny.png, two: tiny.gif });

  await send("b", "pictured", { images: logos });
  await send("never sent", null);
  await send("a", "first", { images: logos });
  await expectApplied("a: first");

  const many = Array.from({ length: 120 }, (_, index) => `k${index}`);
  await restart(async () => {
    await send("a", "second");
    await send("b", null);
    for (const key of many) await send(key, "x");
    for (const key of ["big", "bigger", "biggest"]) await send(key, "y".repeat(3 * 2 ** 20));
    await send("a", "third");
    line.calls.length = 0;
  });
  const latest = [
    ...["b: withdrawn", ...many.map((key) => `${key}: x`)],
    ...[...["big", "bigger", "biggest"].map((key) => `${key}: ${"y".repeat(20)}`), "a: third"],
  ];
  await expectApplied(...latest);
  // A page ends at 100, or once it has passed 4 MB.
  expect(line.calls.filter((path) => path === "/deliveries").length).toBeGreaterThanOrEqual(3);
  expect(await core.sql("SELECT id FROM delivery_media")).toEqual([]);

  await restart(() => restoreInto(leaf, backup));
  await expectApplied(...latest);

  await leaf.api.call("POST /core/leave");
  await leaf.api.call("POST /core/enrol", { body: { code: await newCode(core, leaf.id) } });
  await expectApplied(...latest);
  expect(core.errors).toEqual([]);
});

test("one that waits holds up no other, and each is applied once, across restarts and new keys", async () => {
  const venue = await setUp();
  const { leaf, send, restart, expectApplied, waiting, stir } = venue;
  const why = "Tuesday is still being played.";
  venue.check = (key) => key === "held" && refuse("running", why);
  await send("held", "first");
  await send("a", "passes");
  await expectApplied("a: passes");
  expect(await waiting()).toEqual([{ kind: "note", why }]);

  await restart();
  await send("b", "passes");
  await expectApplied("b: passes");
  await leaf.api.call("POST /core/keys/rotate");
  await send("held", "second");
  await send("c", "passes");
  await expectApplied("c: passes");
  expect(await waiting()).toEqual([{ kind: "note", why }]);

  venue.check = () => undefined;
  await stir();
  await expectApplied("held: second");
  expect([await waiting(), leaf.sql("SELECT * FROM core_deliveries")]).toEqual([[], []]);
  await restart();
  await send("d", "last");
  await expectApplied("d: last");
  expect(leaf.sql("SELECT stream FROM journal WHERE type = 'taken'").map(({ stream }) => stream)).toEqual(
    ["a", "b", "c", "held", "d"].map((key) => `note:${key}`),
  );
});

test("what this Felt cannot read waits for a newer one, and what breaks is tried again later", async () => {
  const venue = await setUp();
  const { leaf, send, restart, expectApplied, waiting, stir } = venue;
  venue.check = (key) => key === "breaks" && JSON.parse("{");
  await send("a", "of a later kind", { kind: "memo" });
  await send("b", ["of a", "later shape"]);
  await send("breaks", "at first");
  await send("c", "passes");
  await expectApplied("c: passes");
  const tooNew = expect.stringContaining("newer version of Felt");
  expect(await waiting()).toEqual([
    { kind: "memo", why: tooNew },
    { kind: "note", why: tooNew },
    { kind: "note", why: expect.stringContaining("went wrong") },
  ]);

  venue.check = () => undefined;
  leaf.pass(60_000);
  await stir();
  await expectApplied("breaks: at first");
  await send("a", null, { kind: "memo" });
  await expect.poll(waiting).toEqual([{ kind: "note", why: tooNew }]);

  deliveryKinds.note = z.object({ text: z.coerce.string() });
  await restart();
  await expectApplied("b: of a,later shape");
  await synced(leaf.api);
  expect(await waiting()).toEqual([]);
});
