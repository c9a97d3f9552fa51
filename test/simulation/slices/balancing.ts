import assert from "node:assert/strict";
import { proposeBalance } from "#domain/tournament/seating/balance.ts";
import { bigBlindAt, gamesOf, roundFrom, seatOf, sittersFrom, tableOf } from "../games.ts";
import { sum } from "../night.ts";

export const adviceOf = ({ once, tournament, nowMs }) =>
  once("advice", () => proposeBalance(tournament, nowMs));

export const settings = (dice) => ({
  seating: {
    balanceThreshold: dice.pick([2, 2, 2, 3, 9]),
    mover: dice.pick(["nextBigBlind", "nextBigBlind", "afterButton"]),
    haltGap: dice.pick([3, 3, 2, null]),
  },
});

export const badSettings = [{ seating: { balanceThreshold: 1 } }, { seating: { haltGap: 1 } }];

export const actions = {
  acceptMove: {
    weight: 6,
    command: ({ dice, tournament, nowMs, someEntryId }) => ({
      type: "acceptMove",
      moveId: dice.pick(proposeBalance(tournament, nowMs).moves)?.id ?? "0-0-0",
      ...(dice.chance(25) && { entryId: someEntryId() }),
      ...(dice.chance(10) && { seat: dice.between(1, 10) }),
    }),
  },
  dismiss: {
    weight: (night) => (adviceOf(night).redraw ? 6 : 1.2),
    command: ({ dice, tournament, nowMs }) => ({
      type: "dismiss",
      adviceId: dice.pick(["break", "redraw", proposeBalance(tournament, nowMs).moves[0]?.id ?? "0-0-0"]),
    }),
  },
};

/** The short tables that the floor chose to leave, each with who sat there. */
export const books = () => new Set();

const lineUp = ({ id, sitters }) => [id, ...[...sitters.values()].map((entry) => entry.id).sort()].join();

/** Tries every size that the shortest table could end at. Each move mends one shortfall and one surplus. */
function fewestMoves(games, threshold, mayTake) {
  const costs = roundFrom({ seats: 10 }, 0).map((least) => {
    const ends = games.map((game) => {
      const most = mayTake(game) ? game.count + game.free.length : game.count;
      const high = Math.min(most, Math.max(least + threshold - 1, game.locks));
      return { count: game.count, low: Math.max(game.locks, Math.min(least, most)), high };
    });
    const total = (part) => sum(ends.map(part));
    const players = total(({ count }) => count);
    if (total(({ low }) => low) > players || total(({ high }) => high) < players) return Infinity;
    return Math.max(
      total(({ count, low }) => Math.max(0, low - count)),
      total(({ count, high }) => Math.max(0, count - high)),
    );
  });
  return Math.min(...costs);
}

function seatsByTheRule({ records, reach }, tournament, giver, taker) {
  const { levels, seating } = tournament.settings;
  const firstUnlocked = (seat) => sittersFrom(giver, seat).find((each) => !giver.sitters.get(each).isLocked);
  if (levels.every(({ levelType, stud }) => stud || levelType === "break")) {
    reach("a stud move");
    const vacated = records.hands
      .flatMap(({ busts }) => busts.map(({ seat }) => seat))
      .findLast(({ tableId, number }) => tableId === taker.id && taker.free.includes(number));
    const to = vacated?.number ?? taker.free[0];
    return [firstUnlocked(Math.min(to - 1, giver.seats)), to];
  }
  return [
    firstUnlocked(seating.mover === "afterButton" ? (giver.button ?? 1) : bigBlindAt(giver)),
    roundFrom(taker, bigBlindAt(taker)).find((seat) => taker.free.includes(seat)),
  ];
}

/** Accepts every proposed move, as a floor holding the first list would. */
function afterMoves(night, start, moves) {
  let tournament = start;
  for (const { id, entryId, from, to } of moves) {
    const [giver, taker] = [from, to].map(({ tableId }) => tableOf(tournament, tableId));
    assert.equal(giver.sitters.get(from.number).id, entryId);
    assert.deepEqual(
      [from.number, to.number],
      seatsByTheRule(night, tournament, giver, taker),
      "the wrong seats",
    );
    if (giver.locks > 0) night.reach("a move past a lock");
    const decision = night.trial(tournament, { type: "acceptMove", moveId: id });
    assert.ifError(decision.refusal);
    tournament = decision.tournament;
    assert.deepEqual(seatOf(tournament, entryId), to);
  }
  return tournament;
}

function checkMoves(night, start, moves, leftShort) {
  const threshold = start.settings.seating.balanceThreshold;
  const mayTake = (game) => game.free.length > 0 && !leftShort.has(lineUp(game));
  assert.equal(new Set(moves.map(({ entryId }) => entryId)).size, moves.length, "a player moves twice");
  const givers = new Set(moves.map(({ from }) => from.tableId));
  assert.ok(!moves.some(({ to }) => givers.has(to.tableId)), "a table both gives and takes");
  if (moves.length > 2) night.reach("three moves at once");
  const games = gamesOf(start);
  if (games.every(({ count }) => count > 1))
    assert.equal(moves.length, fewestMoves(games, threshold, mayTake), "not the fewest moves");

  const end = afterMoves(night, start, moves);
  if (moves.length > 0)
    assert.deepEqual(proposeBalance(end, night.nowMs).moves, [], "the moves call for more");
  const level = gamesOf(end);
  const most = Math.max(...level.map(({ count, locks }) => (count > locks ? count : 0)));
  for (const { count } of level.filter(mayTake))
    assert.ok(most - count < (count === 1 ? 2 : threshold), "a table stays short");
}

function checkHalts({ reach }, tournament, halts) {
  const { haltGap, balanceThreshold } = tournament.settings.seating;
  const games = tournament.stage === "playing" && haltGap !== null ? gamesOf(tournament) : [];
  const most = Math.max(...games.map(({ count }) => count));
  const short = games.filter(
    ({ count, free }) => free.length > 0 && most - count >= haltGap && most - count >= balanceThreshold,
  );
  assert.deepEqual(
    halts.map(({ table, behind }) => [table.id, behind]),
    short.map(({ id, count }) => [id, most - count]),
  );
  if (short.length > 0) reach("a table halts");
}

function checkAccepted({ command, before, after }) {
  const index = before.entries.findIndex(({ seat }, at) => seat?.tableId !== after.entries[at].seat?.tableId);
  const [mover, to] = [before.entries[index], after.entries[index].seat];
  const [giver, taker] = [mover.seat, to].map(({ tableId }) => tableOf(before, tableId));
  assert.ok(!mover.isLocked, "a locked player was moved");
  assert.deepEqual([mover.id, to.number], [command.entryId ?? mover.id, command.seat ?? to.number]);
  const threshold = taker.count === 1 ? 2 : before.settings.seating.balanceThreshold;
  assert.ok(giver.count === 1 || giver.count - taker.count >= threshold, "a move that was not needed");
}

export function check(night, step, leftShort) {
  const { command, before, after, nowMs } = step;
  if (command.type === "acceptMove") checkAccepted(step);
  const dismissed =
    command.adviceId && proposeBalance(before, nowMs).moves.find(({ id }) => id === command.adviceId);
  if (dismissed) {
    leftShort.add(lineUp(tableOf(before, dismissed.to.tableId)));
    night.reach("a move dismissed");
  }
  if (!["registration", "playing"].includes(after.stage)) return;
  const { moves, halts } = adviceOf(night);
  checkMoves(night, after, moves, leftShort);
  checkHalts(night, after, halts);
}

export const reaches = [
  "three moves at once",
  "a stud move",
  "a move past a lock",
  "a move dismissed",
  "a table halts",
  "move_stale",
  "player_locked",
];

export const routes = {
  acceptMove: "POST /tournaments/{id}/balance/{moveId}/accept",
  dismiss: "POST /tournaments/{id}/balance/{moveId}/dismiss",
};

export const views = ["GET /tournaments/{id}/balance"];
