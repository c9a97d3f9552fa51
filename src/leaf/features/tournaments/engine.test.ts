import { expect, test } from "vitest";
import { bust, buyIn, openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { openSocket } from "#test/support/wire.ts";

test("two phones bust one player, and the second is told who was first", async () => {
  const { api, addOperator } = await startVenue();
  await api.call("PATCH /venue", { body: { timeZone: "Europe/Copenhagen" } });
  const phones = { Flo: await addOperator("Flo", "floor"), Gus: await addOperator("Gus", "floor") };
  const { id, entries } = await openTournament(api, { players: ["Ann", "Bo", "Cy"], start: true });
  const outcomes = await Promise.allSettled(
    Object.values(phones).map((phone) => bust(phone, id, entries[0])),
  );

  const first = outcomes.findIndex(({ status }) => status === "fulfilled");
  expect(outcomes[1 - first].reason.problem).toMatchObject({
    status: 409,
    blockedBy: outcomes[first].value.actionId,
    detail: expect.stringMatching(
      new RegExp(`^Ann .* ${Object.keys(phones)[first]} recorded it at 19:00\\.$`),
    ),
  });
  expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({ remaining: 2 });
});

const faults = {
  "a failed write"({ sql }) {
    // The reply is the last thing that a command writes, after memory has changed.
    sql(
      "CREATE TRIGGER failing BEFORE INSERT ON saved_replies BEGIN SELECT RAISE(ABORT, 'write failed'); END",
    );
    return () => sql("DROP TRIGGER failing");
  },
  "a broken invariant"({ machine }, entries) {
    // The table that opens for the third player gets the full table's id, so a seat is given twice.
    const { newId } = machine;
    machine.newId = () => entries[0].seat.tableId;
    return () => (machine.newId = newId);
  },
};

test.each(Object.keys(faults))("%s rolls back memory and disk, and the night goes on", async (fault) => {
  const venue = await startVenue({ logLevel: "silent" });
  const { url, api, sql } = venue;
  const { id, entries } = await openTournament(api, {
    players: 2,
    start: true,
    settings: { seating: { seatsPerTable: 2 } },
  });
  const player = await api.call("POST /players", { body: { name: "Ann" } });
  const enter = () => api.call("POST /tournaments/{id}/entries", { id, body: { playerId: player.id } });
  const tv = await openSocket(url, `topic=tournaments/${id}`);
  const state = async () => [
    await api.call("GET /tournaments/{id}", { id }),
    ...["journal", "ledger", "receipts", "tournaments", "players"].map((table) =>
      sql(`SELECT * FROM ${table}`),
    ),
  ];
  const before = await state();

  const mend = faults[fault](venue, entries);
  expect(await refusal(enter())).toMatchObject({ status: 500, code: "internal_error" });
  mend();
  expect(await state()).toEqual(before);
  await tv.caughtUp();
  expect(tv.views()).toHaveLength(1);

  venue.pass(20 * 60_000);
  await enter();
  expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({ entries: 3, clock: { level: 2 } });
});

test("a fault already in the journal stops neither Felt from starting nor the night", async () => {
  const { api, sql, restart } = await startVenue();
  const { id, entries } = await openTournament(api, { players: 3, start: true });
  await restart((machine) => {
    sql("DROP TRIGGER journal_no_update");
    sql("UPDATE journal SET payload = json_set(payload, '$.seat.number', 1) WHERE type = 'entered'");
    machine.reboot(60_000);
  });
  await api.call("POST /tournaments/{id}/clock/resume", { id });
  await bust(api, id, entries[0]);
  expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({ remaining: 2 });
});

test("settings merge over the template, and a re-entry, a hand of busts and an undo add up", async () => {
  const { api } = await startVenue();
  const {
    id,
    entries: [ann, bo, cy],
  } = await openTournament(api, {
    players: ["Ann", "Bo", "Cy"],
    start: true,
    settings: {
      buyIn: { amount: 1100, rake: [{ category: "house", amount: 100 }] },
      reentry: { max: 1 },
      payouts: { basisPoints: [5000, 3000, 2000], roundingUnit: 500 },
    },
  });
  const undo = ({ actionId }) => api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  const results = async () =>
    (await api.call("GET /tournaments/{id}/results", { id })).items.map(
      ({ name, place, prize, knockouts }) => [name, place, prize, knockouts],
    );

  await bust(api, id, ann, bo);
  const again = await api.call("POST /tournaments/{id}/entries", { id, body: { playerId: ann.playerId } });
  expect((await api.call("GET /tournaments/{id}/entries", { id })).items).toMatchObject([
    { id: ann.id, status: "busted", seat: null },
    { status: "active" },
    { status: "active" },
    { id: again.id, playerId: ann.playerId, status: "active", bounty: 0, bountyWon: 0 },
  ]);
  expect(await api.call("POST /tournaments/{id}/registration/close", { id })).toMatchObject({
    entries: 4,
    uniquePlayers: 3,
    chipsInPlay: 60_000,
    prizePool: 4000,
    payouts: [2500, 1000, 500].map((amount, index) => ({ place: index + 1, amount })),
  });
  expect(await refusal(buyIn(api, id, "Late"))).toMatchObject({ status: 409 });

  const busts = [
    { entryId: bo.id, by: [again.id], stack: 100 },
    { entryId: cy.id, by: [again.id], stack: 200 },
  ];
  const lastHand = await api.call("POST /tournaments/{id}/busts", { id, body: { busts } });
  expect(await results()).toEqual([
    ["Ann", 1, 2500, 2],
    ["Cy", 2, 1000, 0],
    ["Bo", 3, 500, 1],
  ]);

  const preview = await api.call("GET /tournaments/{id}/actions/{actionId}/undo-preview", {
    id,
    actionId: lastHand.actionId,
  });
  expect(preview.changes).toHaveLength(3);
  await undo(lastHand);
  expect((await results()).map(([, place, prize]) => [place, prize])).toEqual(Array(3).fill([null, 0]));
  expect(await refusal(undo(lastHand))).toMatchObject({ status: 409 });
});
