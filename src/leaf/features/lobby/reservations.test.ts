import { expect, test } from "vitest";
import { MAX_RESERVATIONS_PER_PHONE, PHONE_RESERVATIONS_PER_HOUR } from "#domain/lobby/limits.ts";
import { bust, openTournament, refusal } from "#test/support/api.ts";
import { deskFor, HOUR_MS, planEvent } from "#test/support/lobby.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually, openSocket } from "#test/support/wire.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di"];
const FULL = ["Ann reserved", "Bo reserved", "Cy waiting 1", "Di waiting 2"];

/** A tournament made directly, with two seats and four who have asked for one. */
async function fullHouse(settings = {}) {
  const venue = await startVenue();
  const { api } = venue;
  const { id } = await openTournament(api, { settings: { maxPlayers: 2, ...settings } });
  const desk = await deskFor(venue, id, [...NAMES, "Eve"]);
  await desk.reserveAll(NAMES);
  const post = (path, body, params) => api.call(`POST /tournaments/{id}/${path}`, { id, body, ...params });
  const buyIn = (name, body) => post("entries", { playerId: desk.ids[name], ...body });
  return { ...venue, ...desk, id, post, buyIn };
}
const ask = (phone, eventId) => phone.call("POST /play/me/reservations", { body: { eventId } });
async function giveUp(phone, eventId) {
  const { id } = (await phone.call("GET /play/me")).reservations.find((own) => own.eventId === eventId);
  const cancel = () => phone.call("DELETE /play/me/reservations/{id}", { id });
  await Promise.all([cancel(), cancel()]);
}
const codeOf = async (call) => (await refusal(call)).code;

test("the waiting list is first come first served, and its phones hear as it moves", async () => {
  const { url, id, queue, seats, phone, restart } = await fullHouse();
  expect([await queue(), await seats()]).toEqual([FULL, { max: 2, left: 0, reserved: 2, waiting: 2 }]);
  await restart();
  const [ann, cy, di] = [await phone("Ann"), await phone("Cy"), await phone("Di")];
  const listeners = [];
  for (const each of [cy, di]) {
    const { nudge } = await each.call("GET /play/me");
    listeners.push({ nudge, socket: await openSocket(url, `topic=play/nudges/${nudge.key}`) });
  }
  const tv = await openSocket(url, "topic=lobby");

  await giveUp(ann, id);
  for (const { nudge, socket } of listeners)
    await eventually(() => expect(socket.views().at(-1).data.revision).not.toBe(nudge.revision));
  await eventually(() => expect(tv.views().at(-1).data.items[0].seats.waiting).toBe(1));
  const own = async (each) => (await each.call("GET /play/me")).reservations;
  expect(await own(ann)).toEqual([]);
  expect(await own(cy)).toMatchObject([{ tournamentId: id, status: "reserved", hasWaited: true }]);
  expect(await own(di)).toMatchObject([{ status: "waiting", position: 1 }]);
  expect(await ask(ann, id)).toMatchObject({ position: 2 });
});

test("a second tap, or two phones at the last seat, promise nothing twice", async () => {
  const venue = await startVenue();
  const { id } = await planEvent(venue.api, { settings: { maxPlayers: 2 } });
  const { phone, reserve, seats } = await deskFor(venue, id, NAMES);
  await reserve("Ann");
  const [bo, cy] = [await phone("Bo"), await phone("Cy")];
  const before = venue.journalLength();
  await Promise.all([bo, cy, bo, cy].map((each) => ask(each, id)));
  expect([await seats(), venue.journalLength()]).toEqual([
    { max: 2, left: 0, reserved: 2, waiting: 1 },
    before + 2,
  ]);
  const [{ id: anothers }] = (await cy.call("GET /play/me")).reservations;
  await bo.call("DELETE /play/me/reservations/{id}", { id: anothers });
  expect(venue.journalLength()).toBe(before + 2);
  await giveUp(bo, id);
  expect(await seats()).toMatchObject({ reserved: 2, waiting: 0 });
});

test("buying in fulfils a reservation; an undo gives it back, and a refund frees the seat", async () => {
  const { api, id, buyIn, post, queue, seats, cancel, reserve } = await fullHouse();
  const { actionId } = await buyIn("Ann");
  expect(await queue()).toEqual(["Ann entered", ...FULL.slice(1)]);
  expect(await seats()).toEqual({ max: 2, left: 0, reserved: 1, waiting: 2 });
  expect([await codeOf(cancel("Ann")), await codeOf(reserve("Ann"))]).toEqual([
    "already_entered",
    "already_entered",
  ]);

  await post("actions/{actionId}/undo", {}, { actionId });
  expect(await queue()).toEqual(FULL);

  await buyIn("Ann");
  const [sale] = await api.all("GET /tournaments/{id}/sales", { id });
  await post("sales/{saleId}/refund", { reason: "Called away" }, { saleId: sale.id });
  expect(await queue()).toEqual(["Bo reserved", "Cy reserved", "Di waiting 1"]);
});

test("nobody buys a seat that is promised to another, short of an override", async () => {
  const { api, id, buyIn, queue, journalLength } = await fullHouse();
  const before = journalLength();
  for (const name of ["Eve", "Cy"])
    expect(await refusal(buyIn(name))).toMatchObject({ code: "seats_reserved", canOverride: true });
  expect([journalLength(), (await api.call("GET /tournaments/{id}", { id })).entries]).toEqual([before, 0]);

  await buyIn("Eve", { override: { reason: "The sponsor" } });
  expect(await queue()).toEqual(["Ann reserved", "Bo waiting 1", "Cy waiting 2", "Di waiting 3"]);
  await buyIn("Ann");
});

test("the queue follows the limit up and down", async () => {
  const { api, id, queue } = await fullHouse();
  const limit = (maxPlayers) =>
    api.call("PATCH /tournaments/{id}", { id, body: { settings: { maxPlayers } } });
  await limit(null);
  expect(await queue()).toEqual(NAMES.map((name) => `${name} reserved`));
  await limit(2);
  expect(await queue()).toEqual(FULL);
});

test("staff can undo a cancellation, and release those who have not come", async () => {
  const { api, id, ids, cancel, reserve, queue, buyIn, phone } = await fullHouse();
  await cancel("Ann");
  await reserve("Ann", { keepsPlace: true });
  expect(await queue()).toEqual(FULL);

  await buyIn("Ann");
  const release = () =>
    api.call("POST /events/{id}/reservations/release", { id, body: { playerIds: [ids.Ann, ids.Bo] } });
  expect([await release(), await release()]).toEqual([{ released: 1 }, { released: 0 }]);
  expect(await queue()).toEqual(["Ann entered", "Cy reserved", "Di waiting 1"]);
  expect((await (await phone("Bo")).call("GET /play/me")).reservations).toMatchObject([
    { status: "ended", isEventCancelled: false },
  ]);
});

test("closed entries take and promote nobody until they reopen, and the finish ends the queue", async () => {
  const { api, id, post, reserve, cancel, queue, buyIn } = await fullHouse();
  await post("registration/close");
  expect(await codeOf(reserve("Eve"))).toBe("registration_closed");
  await cancel("Ann");
  expect(await queue()).toEqual(["Bo reserved", "Cy waiting 1", "Di waiting 2"]);
  await post("registration/reopen");
  expect(await queue()).toEqual(["Bo reserved", "Cy reserved", "Di waiting 1"]);

  const [bo, cy] = [await buyIn("Bo"), await buyIn("Cy")];
  await post("start");
  await post("registration/close");
  await bust(api, id, bo, cy);
  expect([await queue(), await codeOf(reserve("Eve"))]).toEqual([["Bo entered", "Cy entered"], "event_over"]);
});

test("each flight has its own seats, and one that was paid for is not held again", async () => {
  const { api, id, post, buyIn, queue, seats } = await fullHouse({ format: { kind: "multiFlight" } });
  const entries = [await buyIn("Ann"), await buyIn("Bo")];
  await post("start");
  await post("days/stop");
  const stack = (await api.call("GET /tournaments/{id}", { id })).averageStack;
  for (const { id: entryId } of entries)
    await api.call("PUT /tournaments/{id}/days/{day}/bags/{entryId}", {
      id,
      day: "1A",
      entryId,
      body: { stack },
    });
  await post("days/close");
  await post("days/open-flight");
  expect(await queue()).toEqual(["Ann entered", "Bo entered", "Cy reserved", "Di reserved"]);
  expect(await seats()).toEqual({ max: 2, left: 0, reserved: 2, waiting: 0 });
  expect(await codeOf(buyIn("Ann"))).toBe("seats_reserved");
});

test("a cancelled tournament, and one without names, take no reservations", async () => {
  const { api, post, reserve, queue, ids } = await fullHouse();
  await post("cancel");
  expect([await queue(), await codeOf(reserve("Eve"))]).toEqual([[], "event_cancelled"]);
  const { id } = await openTournament(api, { settings: { isCountsOnly: true } });
  const put = (params) =>
    api.call("PUT /events/{id}/reservations/{playerId}", { id, playerId: ids.Eve, ...params });
  expect([
    await codeOf(put()),
    await codeOf(put({ id: "none" })),
    await codeOf(put({ playerId: "none" })),
  ]).toEqual(["no_names", "event_not_found", "player_not_found"]);
});

test("a bar ends a reservation and refuses the next, unless it is over by the start", async () => {
  const { api, ids, queue, reserve } = await fullHouse({ startsAt: "2026-03-06T18:00:00Z" });
  const bar = (name, until) =>
    api.call("PUT /players/{id}/bar", { id: ids[name], body: { reason: "Rude", until } });
  await bar("Bo", "2026-03-05T00:00:00Z");
  await bar("Ann");
  expect(await queue()).toEqual(["Bo reserved", "Cy reserved", "Di waiting 1"]);
  expect(await refusal(reserve("Ann"))).toMatchObject({ code: "player_barred", detail: "Ann is barred." });
});

test("a merged pair keeps its earlier place, which either id fulfils", async () => {
  const { api, ids, queue, buyIn, phone } = await fullHouse();
  const di = await phone("Di");
  await api.call("POST /players/{id}/merges", { id: ids.Di, body: { duplicateId: ids.Ann } });
  expect(await queue()).toEqual(["Di reserved", "Bo reserved", "Cy waiting 1"]);
  expect((await di.call("GET /play/me")).reservations).toMatchObject([{ status: "reserved" }]);
  await buyIn("Di");
  expect(await queue()).toEqual(["Di entered", "Bo reserved", "Cy waiting 1"]);
});

test("each step is in the audit trail by name, and in the journal by id alone", async () => {
  const { api, sql, cancel, buyIn } = await fullHouse();
  await cancel("Ann");
  await buyIn("Cy");
  const rows = await api.all("GET /audit", { query: { kind: "reservation" } });
  expect(rows.map(({ summary }) => summary).reverse()).toEqual([
    "Ann for Tuesday: seat reserved",
    "Bo for Tuesday: seat reserved",
    "Cy for Tuesday: joined waiting list",
    "Di for Tuesday: joined waiting list",
    "Ann for Tuesday: cancelled by staff",
    "Cy for Tuesday: promoted from waiting list",
    "Cy for Tuesday: bought in",
  ]);
  expect(JSON.stringify(sql("SELECT * FROM journal"))).not.toMatch(/\b(Ann|Bo|Cy|Di)\b/);
});

test("a phone holds only so many reservations, and makes only so many in an hour", async () => {
  const venue = await startVenue();
  const { dates, id } = await planEvent(venue.api, { weekdays: [1, 3, 5] });
  const phone = await (await deskFor(venue, id, ["Ann"])).phone("Ann");
  const [first, spare, ...rest] = await dates();
  for (const event of [first, ...rest].slice(0, MAX_RESERVATIONS_PER_PHONE)) await ask(phone, event.id);
  expect(await codeOf(ask(phone, spare.id))).toBe("too_many_reservations");
  for (let made = MAX_RESERVATIONS_PER_PHONE; made < PHONE_RESERVATIONS_PER_HOUR; made++) {
    await giveUp(phone, first.id);
    await ask(phone, first.id);
  }
  await giveUp(phone, first.id);
  expect(await codeOf(ask(phone, first.id))).toBe("too_many_changes");
  venue.pass(HOUR_MS);
  expect(await ask(phone, first.id)).toMatchObject({ status: "reserved" });
});
