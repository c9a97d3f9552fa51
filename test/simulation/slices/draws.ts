import assert from "node:assert/strict";
import { proposeBalance } from "#domain/tournament/seating/balance.ts";
import {
  blindsByButton,
  gamesOf,
  hasQueue,
  isDealtEvenly,
  isSameSeat,
  openTables,
  someTableId,
} from "../games.ts";
import { sum } from "../night.ts";
import { isFieldOpen } from "../play.ts";
import { buyIns } from "../records.ts";
import { adviceOf } from "./balancing.ts";

export const settings = (dice) => ({
  seating: {
    breakOrder: dice.pick(["shortest", "lastTable"]),
    redrawsFinalTable: dice.chance(80),
    finalTableSize: dice.pick([null, null, null, 4, 10]),
    redrawAt: dice.some([5, 8, 16, 27], dice.random(3)),
  },
});

export const badSettings = [{ seating: { redrawAt: [2] } }, { seating: { finalTableSize: 11 } }];

export const actions = {
  breakTable: {
    weight: 2,
    command({ dice, tournament, nowMs }) {
      const table =
        (dice.chance(60) && proposeBalance(tournament, nowMs).tableToBreak) || dice.pick(tournament.tables);
      return { type: "breakTable", tableId: table?.id ?? "nowhere" };
    },
  },
  redraw: {
    weight: (night) => (adviceOf(night).redraw ? 3 : 0.4),
    command: (night) => ({ type: "redraw", ...(night.dice.chance(20) && { tableId: someTableId(night) }) }),
  },
};

export const books = () => ({ passedOver: new Set(), breaksPutOff: new Set() });

const playersAt = (games) => sum(games.map(({ count }) => count));
const fieldOf = (tournament) => `${tournament.hands.length} ${playersAt(gamesOf(tournament))}`;
const mayEmptyTables = (tournament) => tournament.stage === "playing" && !hasQueue(tournament);

function redrawWanted(night, tournament, { passedOver }) {
  const { redrawsFinalTable, finalTableSize, redrawAt } = tournament.settings.seating;
  const games = gamesOf(tournament);
  if (!mayEmptyTables(tournament) || games.length < 2 || isFieldOpen(tournament, night.nowMs)) return null;
  const left = playersAt(games);
  const seats = Math.max(...openTables(tournament).map((table) => table.seats));
  const final = finalTableSize ?? { 6: 7, 8: 9 }[seats] ?? seats;
  if (
    redrawsFinalTable &&
    left <= final &&
    games.some(({ blockedSeats }) => left + blockedSeats.length <= 10)
  )
    return passedOver.has(final) ? null : { at: final, isFinalTable: true };
  const [at] = redrawAt
    .filter((point) => left <= point && point < buyIns(night).length)
    .sort((a, b) => a - b);
  const isDrawn = ({ before, nowMs }) =>
    before.stage === "playing" && !isFieldOpen(before, nowMs) && playersAt(gamesOf(before)) <= at;
  return !at || passedOver.has(at) || night.standing("redraw").some(isDrawn)
    ? null
    : { at, isFinalTable: false };
}

function breakWanted(tournament, { breaksPutOff }) {
  if (!mayEmptyTables(tournament) || breaksPutOff.has(fieldOf(tournament))) return undefined;
  const games = gamesOf(tournament);
  const room = sum(games.map(({ free }) => free.length));
  const fit = games.filter(({ count, free, locks }) => locks === 0 && count <= room - free.length);
  const fewest = Math.min(...fit.map(({ count }) => count));
  return fit.findLast(
    ({ count }) => tournament.settings.seating.breakOrder === "lastTable" || count === fewest,
  );
}

function checkBreak({ command, before, after }) {
  const givenTo = new Set();
  for (const [index, { seat, isLocked }] of before.entries.entries()) {
    const now = after.entries[index].seat;
    if (seat?.tableId !== command.tableId)
      assert.deepEqual(now, seat, "a break moved someone from another table");
    else assert.ok(!isLocked && givenTo.add(now.tableId), "a break moved a locked player");
  }
  assert.ok(!openTables(after).some(({ id }) => id === command.tableId), "the table is still open");
  const inPlay = new Set(gamesOf(before).map(({ id }) => id));
  const games = gamesOf(after).filter(({ id }) => inPlay.has(id));
  assert.ok(
    isDealtEvenly(games, ({ id }) => givenTo.has(id)),
    "a break left the tables uneven",
  );
}

function checkRedraw({ reach }, { command, before, after }) {
  const games = gamesOf(after);
  for (const [index, { seat, isLocked }] of before.entries.entries()) {
    if (!isLocked || !games.some(({ id }) => id === seat?.tableId)) continue;
    assert.ok(isSameSeat(seat, after.entries[index].seat), "a redraw moved a locked player");
    reach("a lock held through a redraw");
  }
  assert.ok(
    isDealtEvenly(games, ({ count, locks }) => count > locks),
    "a redraw left the tables uneven",
  );
  if (command.tableId)
    assert.deepEqual(
      games.map(({ id }) => id),
      [command.tableId],
    );
  if (after.stage !== "playing") return;
  for (const game of games.filter(({ count }) => count > 1))
    assert.ok(game.sitters.has(game.button) && game.blinds.big === blindsByButton(game).big, "no new button");
  if (hasQueue(after) || gamesOf(before).some(({ locks }) => locks > 0)) return;
  const largest = gamesOf(before)
    .map(({ count, free }) => count + free.length)
    .sort((a, b) => b - a);
  assert.ok(sum(largest.slice(0, games.length - 1)) < playersAt(games), "a redraw kept a table too many");
}

export function check(night, step, book) {
  const { command, before, after } = step;
  if (command.type === "breakTable") checkBreak(step);
  if (command.type === "redraw") checkRedraw(night, step);
  if (command.adviceId === "break") book.breaksPutOff.add(fieldOf(before));
  if (command.adviceId === "redraw") book.passedOver.add(redrawWanted(night, before, book).at);
  if (/^(break|redraw)$/.test(command.adviceId)) night.reach(`a ${command.adviceId} dismissed`);

  const { tableToBreak, redraw } = adviceOf(night);
  assert.deepEqual(redraw, redrawWanted(night, after, book), "the wrong redraw");
  assert.equal(
    tableToBreak?.id,
    redraw ? undefined : breakWanted(after, book)?.id,
    "the wrong table to break",
  );
  if (redraw) night.reach(redraw.isFinalTable ? "a final table is due" : "an earlier redraw is due");
}

export const reaches = [
  "no_room",
  "a lock held through a redraw",
  "a break dismissed",
  "a redraw dismissed",
  "a final table is due",
  "an earlier redraw is due",
];

export const routes = {
  breakTable: "POST /tournaments/{id}/tables/{tableId}/break",
  redraw: "POST /tournaments/{id}/redraw",
};
