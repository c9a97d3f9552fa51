import { expect, test } from "vitest";
import { bust, openTournament, refusal, tablesOf } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const MINUTE = 60_000;
const round = { smallBlind: 50, bigBlind: 100, durationSeconds: 600 };

async function night() {
  const venue = await startVenue();
  const { id, entries } = await openTournament(venue.api, {
    players: ["Ann", "Bo", "Cy", "Di", "Ed", "Fay"],
    tables: tablesOf(2, 2),
    start: true,
    settings: {
      buyIn: { chips: 10_000 },
      seating: { opensTables: false },
      levels: [round, { levelType: "break", durationSeconds: 300 }, round],
    },
  });
  function call(route, body, params = {}) {
    const [method, path = ""] = route.split(" ");
    return venue.api.call(`${method} /tournaments/{id}${path}`, { id, body, ...params });
  }
  return { ...venue, id, entries, call };
}

test("alternates are called by number, skipped, seated and refunded", async () => {
  const { api, id, entries, call } = await night();
  const queue = async () => (await call("GET /alternates")).items;
  await call("POST /alternates/call");
  expect(await call("GET")).toMatchObject({
    alternates: 2,
    alternatesCalled: [1],
    alternatesNext: [2],
    chipsInPlay: 40_000,
  });
  await call("POST /alternates/skip");
  expect(await refusal(call("POST /alternates/seat"))).toMatchObject({ status: 409, code: "no_free_seat" });

  await bust(api, id, entries[0]);
  expect(await queue()).toMatchObject([
    { name: "Fay", number: 2, waitMs: 0 },
    { name: "Ed", number: 1, calledAt: null },
  ]);
  expect((await refusal(call("POST /alternates/seat", { entryId: entries[4].id }))).detail).toMatch(
    /^Fay is ahead/,
  );
  expect(await call("POST /alternates/seat")).toMatchObject({
    id: entries[5].id,
    seat: entries[0].seat,
    chips: 10_000,
  });
  await call(
    "POST /sales/{saleId}/refund",
    { reason: "Could not wait" },
    { saleId: (await queue())[0].saleId },
  );
  expect(await call("GET")).toMatchObject({ alternates: 0, chipsInPlay: 50_000 });
});

test("hand-for-hand holds the clock after a break, also one that ended while Felt was down", async () => {
  const { call, pass, restart } = await night();
  pass(9 * MINUTE);
  await call("POST /hand-for-hand/start");
  await call("POST /hand-for-hand/next", { hand: 1 });
  expect(await refusal(call("POST /hand-for-hand/next", { hand: 1 }))).toMatchObject({
    code: "hand_over",
    detail: expect.stringContaining("hand 2"),
  });
  await restart((machine) => machine.pass(20 * MINUTE));
  expect(await call("GET")).toMatchObject({
    handForHand: { hand: 2 },
    clock: { state: "paused", level: 2, remainingMs: 9 * MINUTE },
  });
  await call("POST /hand-for-hand/end");
  pass(MINUTE);
  expect(await call("GET")).toMatchObject({
    handForHand: null,
    clock: { state: "running", remainingMs: 8 * MINUTE },
  });
});

test("the reason for a penalty or a disqualification is kept out of the journal", async () => {
  const { entries, call, sql } = await night();
  const entryId = entries[0].id;
  const { actionId } = await call("POST /penalties", {
    entryId,
    kind: "rounds",
    amount: 2,
    reason: "Showed a card",
  });
  await call("POST /penalties/{penaltyId}/end", {}, { penaltyId: actionId });
  expect((await call("GET /penalties")).items).toMatchObject([
    { name: "Ann", hands: 4, isServed: true, reason: "Showed a card" },
  ]);
  await call(
    "POST /entries/{entryId}/remove",
    { removal: "disqualified", stack: 7000, reason: "Dumped chips" },
    { entryId },
  );
  expect(await call("GET")).toMatchObject({ remaining: 3, chipsInPlay: 33_000 });
  expect(JSON.stringify(sql("SELECT * FROM journal"))).not.toMatch(/Showed|Dumped/);
});

test("a list of chip counts with one bad row records none of them, and names the row", async () => {
  const { entries, call, journalLength } = await night();
  const count = (...stacks) =>
    call("POST /chip-counts", { counts: stacks.map((stack, at) => ({ entryId: entries[at].id, stack })) });
  const before = journalLength();
  expect(JSON.stringify(await refusal(count(12_000, 0)))).toContain("counts.1.stack");
  expect(journalLength()).toBe(before);
  await count(12_000, 8000);
  expect(JSON.stringify(await call("GET /activity"))).toContain("Ann has 12,000");
});
