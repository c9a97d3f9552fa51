import { expect, test } from "vitest";
import { bust, buyIn, openTournament, refusal, tablesOf } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const MINUTE_MS = 60_000;

async function night(plan) {
  const venue = await startVenue();
  const { api } = venue;
  await api.call("PATCH /venue", { body: { currency: "EUR", locale: "en-GB" } });
  const { id, entries } = await openTournament(api, plan);
  const track = ({ playerId }) => api.call("GET /tournaments/{id}/players/{playerId}", { id, playerId });
  return {
    ...venue,
    ...{ id, entries, track },
    wait: (minutes) => venue.pass(minutes * MINUTE_MS),
    run: (path, request) => api.call(`POST /tournaments/{id}/${path}`, { id, ...request }),
    minutesOf: async (entry) => (await track(entry)).playingMs / MINUTE_MS,
  };
}

test("a player's night adds up over their entries", async () => {
  const { api, id, entries, run, wait, track } = await night({
    players: ["Ann", "Bo", "Cy"],
    settings: {
      buyIn: { amount: 3000, bounty: 500, rake: [], points: 1.5 },
      bounty: { kind: "fixed" },
      reentry: { max: 1 },
      rebuy: { max: 1, amount: 2000, chips: 10_000, maxStack: null },
      payouts: { basisPoints: [10_000], roundingUnit: 1 },
    },
  });
  const [ann, bo, cy] = entries;
  wait(30);
  await run("start");
  wait(10);
  await run("rebuys", { body: { entryId: ann.id } });
  await bust(api, id, ann, bo);
  wait(5);
  const again = await run("entries", { body: { playerId: ann.playerId } });
  expect((await track(ann)).seat).toEqual({ ...again.seat, tableName: again.tableName });
  await run("registration/close");
  wait(20);
  await bust(api, id, cy, again);
  await bust(api, id, bo, again);
  wait(60);

  const { history, ...figures } = await track(ann);
  expect(figures).toMatchObject({
    ...{ playingMs: 30 * MINUTE_MS, place: 1, entries: 2, rebuys: 1, addOns: 0, knockouts: 2, points: 3 },
    ...{ spent: 8000, prize: 12_000, bountyWon: 1500, won: 13_500, net: 5500 },
  });
  expect(history.map(({ summary }) => summary).reverse()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Ann bought in for €30/),
      "Ann rebought for €20",
      "Ann busted, knocked out by Bo",
      expect.stringMatching(/^Ann re-entered for €30/),
      "Cy busted, knocked out by Ann",
      "Ann takes €120 for 1st",
    ]),
  );
  expect(history[0]).toMatchObject({ summary: "Ann wins", operatorName: "Admin" });
  expect((await track(cy)).history.map(({ summary }) => summary).join()).not.toMatch(/rebought|re-entered/);
});

test("playing time leaves out pauses, a power cut and the wait for a seat, but not a mistaken bust", async () => {
  const { api, id, entries, run, wait, minutesOf, track, restart } = await night({
    players: 3,
    tables: tablesOf(1, 3),
    start: true,
  });
  const alternate = await buyIn(api, id, "Al");
  wait(4);
  const { actionId } = await bust(api, id, entries[0]);
  wait(3);
  expect(await minutesOf(entries[0])).toBe(4);
  await run("actions/{actionId}/undo", { actionId });
  expect(await minutesOf(entries[0])).toBe(7);
  expect((await track(entries[0])).history.map(({ type, isUndone }) => [type, isUndone])).toEqual([
    ["bustUndone", false],
    ["busted", true],
    ["entered", false],
  ]);

  await run("clock/pause");
  wait(600);
  await run("clock/resume");
  expect(await minutesOf(alternate)).toBe(0);
  await bust(api, id, entries[1]);
  await run("alternates/seat");
  wait(2);
  await restart((machine) => machine.reboot(45 * MINUTE_MS));
  expect([await minutesOf(entries[0]), await minutesOf(entries[1]), await minutesOf(alternate)]).toEqual([
    9, 7, 2,
  ]);
});

test("a bust that is recorded late ends their time at the hand that followed it", async () => {
  const { api, id, entries, run, wait, minutesOf } = await night({ players: 4, start: true });
  wait(5);
  const { actionId } = await bust(api, id, entries[0]);
  wait(8);
  await run("busts", { body: { busts: [{ entryId: entries[1].id }], before: actionId } });
  expect(await minutesOf(entries[1])).toBe(5);
});

test("hand-for-hand is playing time, though the clock stands still", async () => {
  const { entries, run, wait, minutesOf } = await night({ players: 4, start: true });
  await run("hand-for-hand/start");
  wait(5);
  await run("hand-for-hand/next");
  wait(4);
  await run("hand-for-hand/end");
  wait(1);
  await run("clock/pause");
  wait(30);
  expect(await minutesOf(entries[0])).toBe(10);
});

test("a count of the whole table is told as the player's own stack", async () => {
  const { entries, run, track } = await night({ players: 5, start: true });
  await run("chip-counts", {
    body: { counts: entries.map(({ id }, index) => ({ entryId: id, stack: 100 + index })) },
  });
  expect((await track(entries[4])).history[0].summary).toBe("Player 5 has 104");
});

test("a table break is told as the player's own move, and an undo takes it off the count", async () => {
  const { entries, run, track } = await night({ players: 8, tables: tablesOf(2), start: true });
  const [mover] = entries;
  const { actionId } = await run("tables/{tableId}/break", { tableId: mover.seat.tableId });
  const { moves, seat, history } = await track(mover);
  expect([moves, history[0].summary]).toEqual([
    1,
    `${mover.name} moved to ${seat.tableName}, seat ${seat.number}`,
  ]);
  await run("actions/{actionId}/undo", { actionId });
  expect(await track(mover)).toMatchObject({ moves: 0, seat: mover.seat });
});

test("an undone entry and a cancelled night cost nothing, and a stranger has no night", async () => {
  const { api, entries, run, track } = await night({ players: 2 });
  await run("actions/{actionId}/undo", { actionId: entries[0].actionId });
  expect(await track(entries[0])).toMatchObject({ entries: 0, net: 0, seat: null, history: { length: 2 } });
  await run("cancel");
  expect(await track(entries[1])).toMatchObject({ spent: 0, net: 0 });
  const stranger = await api.call("POST /players", { body: { name: "Zed" } });
  expect(await refusal(track({ playerId: stranger.id }))).toMatchObject({ code: "entry_not_found" });
});

test("keeping a seat through a redraw is no table move", async () => {
  const { api, id, entries, run, track } = await night({ players: 3, start: true });
  const [{ id: entryId }] = entries;
  await api.call("PUT /tournaments/{id}/entries/{entryId}/lock", { id, entryId, body: { isLocked: true } });
  await run("redraw");
  expect((await track(entries[0])).moves).toBe(0);
});
