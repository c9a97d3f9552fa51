import fc from "fast-check";
import { expect, test } from "vitest";
import { settle } from "./queue.ts";

const player = fc.constantFrom(..."abcdefgh");
const players = fc.uniqueArray(player, { maxLength: 4 }).map((ids) => new Set(ids));
const queues = fc.array(
  fc.record({
    playerId: player,
    status: fc.constantFrom("reserved", "waiting", "entered"),
    endedBy: fc.constant(null),
  }),
);
const doors = fc.record({
  fate: fc.constant("on"),
  isOpen: fc.boolean(),
  maxPlayers: fc.option(fc.integer({ min: 2, max: 6 })),
  taken: fc.nat(4),
  entered: players,
  refunded: players,
});
const forAll = (check) => fc.assert(fc.property(queues, doors, check), { seed: 1, numRuns: 500 });
const count = (standings, status) => standings.filter((each) => each.status === status).length;

test("no seat is promised twice, and nobody holds two", () => {
  forAll((queue, door) => {
    const standings = settle(queue, door);
    const free = Math.max(0, (door.maxPlayers ?? Infinity) - door.taken);
    expect(count(standings, "reserved")).toBeLessThanOrEqual(free);
    const standing = queue
      .filter((_, at) => standings[at].status !== "ended")
      .map(({ playerId }) => playerId);
    expect(new Set(standing).size).toBe(standing.length);
  });
});

test("while entries are open, nobody waits beside a free seat or behind a later asker", () => {
  forAll((queue, door) => {
    const standings = settle(queue, { ...door, isOpen: true });
    const firstWaiting = standings.findIndex(({ status }) => status === "waiting");
    if (firstWaiting < 0) return;
    expect(count(standings, "reserved") + door.taken).toBeGreaterThanOrEqual(door.maxPlayers ?? Infinity);
    expect(count(standings.slice(firstWaiting), "reserved")).toBe(0);
  });
});

test("settling again changes nothing", () => {
  forAll((queue, door) => {
    const standings = settle(queue, door);
    const left = queue
      .map((row, at) => ({ ...row, ...standings[at] }))
      .filter(({ status }) => status !== "ended");
    expect(settle(left, door)).toEqual(left.map(({ status, endedBy }) => ({ status, endedBy })));
  });
});
