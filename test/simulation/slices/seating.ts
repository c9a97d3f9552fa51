import assert from "node:assert/strict";
import {
  bigBlindAt,
  blindsByButton,
  gamesOf,
  isSameSeat,
  openTables,
  roundFrom,
  seatOf,
  sittersFrom,
  someTableId,
  tableOf,
} from "../games.ts";

export const settings = (dice) => ({
  seating: { seatsPerTable: dice.between(2, 10), ...(dice.chance(20) && { opensTables: dice.chance(50) }) },
});

export const badSettings = [{ seating: { seatsPerTable: 11 } }];

function movePlayer(night) {
  const { dice, tournament, someEntryId } = night;
  const table = dice.pick(openTables(tournament));
  const to = {
    tableId: table?.id ?? "nowhere",
    number: dice.between(1, dice.chance(90) ? (table?.seats ?? 1) : 10),
  };
  const swapWith = dice.chance(90) ? table?.sitters.get(to.number)?.id : someEntryId();
  return { type: "movePlayer", entryId: someEntryId(), to, ...(swapWith && { swapWith }) };
}

export const actions = {
  openTable: {
    weight: 0.8,
    command: ({ dice }) => ({
      type: "openTable",
      ...dice.pick([{}, { seats: dice.between(2, 10) }, { name: dice.pick(["Bar", "table 1"]) }]),
    }),
  },
  changeTable: {
    weight: 1,
    command: (night) => ({
      type: "changeTable",
      tableId: someTableId(night),
      ...night.dice.pick([
        { seats: night.dice.between(2, 10) },
        { blockedSeats: night.dice.some([1, 2, 3, 4, 5, 6], night.dice.random(3)) },
        { name: night.dice.pick(["Bar", "Window"]) },
      ]),
    }),
  },
  setButton: {
    weight: 0.5,
    command: (night) => ({ type: "setButton", tableId: someTableId(night), seat: night.dice.between(1, 10) }),
  },
  advanceButton: { weight: 1, command: (night) => ({ type: "advanceButton", tableId: someTableId(night) }) },
  movePlayer: { weight: 1.5, command: movePlayer },
  lockSeat: {
    weight: 0.8,
    command: ({ dice, someEntryId }) => ({
      type: "lockSeat",
      entryId: someEntryId(),
      isLocked: dice.chance(75),
    }),
  },
  finishMoves: {
    weight: 0.4,
    command: ({ dice, tournament }) => ({
      type: "finishMoves",
      actionId: dice.chance(50) ? dice.pick(tournament.reseatings)?.actionId : undefined,
    }),
  },
};

export const books = () => ({ locked: new Set(), finished: new Set() });

function checkSeats({ entries, tables }, { locked }) {
  const taken = new Set();
  for (const { id, status, seat, isLocked } of entries) {
    assert.equal(seat !== null, status === "active", "only those in play have seats");
    if (!seat) continue;
    assert.equal(isLocked, locked.has(id), "a lock came or went by itself");
    const table = tables.find((each) => each.id === seat.tableId);
    assert.ok(table.isOpen && seat.number >= 1 && seat.number <= table.seats, "no such seat");
    assert.ok(!table.blockedSeats.includes(seat.number), "a blocked seat is in use");
    assert.ok(!taken.has(`${table.id} ${seat.number}`), "a seat is shared");
    taken.add(`${table.id} ${seat.number}`);
  }
  for (const { button, blinds, seats } of tables)
    assert.ok(Math.max(button ?? 0, blinds?.small ?? 0, blinds?.big ?? 0) <= seats, "a button off the table");
}

/** Draws and corrections are checked by their own slices. */
function checkWhoMoved({ command, before, after }) {
  if (/^(breakTable|redraw|undo|reopen)$/.test(command.type)) return;
  const movers = before.entries.flatMap(({ id, seat }, index) => {
    const now = after.entries[index].seat;
    return seat && now && !isSameSeat(seat, now) ? id : [];
  });
  if (command.type === "acceptMove") return assert.equal(movers.length, 1);
  const asked = command.type === "movePlayer" ? [command.entryId, command.swapWith ?? []].flat() : [];
  assert.deepEqual(movers.toSorted(), asked.toSorted(), "somebody moved unasked");
  if (asked[0]) assert.deepEqual(seatOf(after, asked[0]), command.to);
  if (asked[1]) assert.deepEqual(seatOf(after, asked[1]), seatOf(before, asked[0]));
}

function checkNewcomer({ before, after }) {
  const { seat } = after.entries.find((entry, index) => entry.seat && !before.entries[index]?.seat) ?? {};
  const withRoom = (tables) => tables.filter(({ free }) => free.length > 0);
  const games = before.stage === "playing" ? withRoom(gamesOf(before)) : [];
  const choice = games.length > 0 ? games : withRoom(openTables(before));
  if (!seat || choice.length === 0) return;
  const fewest = Math.min(...choice.map(({ count }) => count));
  assert.equal(choice.find(({ id }) => id === seat.tableId)?.count, fewest, "not seated at a shortest table");
}

function checkAdvance({ reach }, was, is) {
  const [oldBig, { small, big }] = [bigBlindAt(was), is.blinds];
  assert.equal(big, sittersFrom(was, oldBig)[0], "somebody missed or repeated the big blind");
  if (is.count === 2) return assert.deepEqual([is.button, small], Array(2).fill(sittersFrom(is, big)[0]));
  assert.equal(small, oldBig, "the small blind did not follow the big");
  const round = roundFrom(is, big);
  assert.ok(round.indexOf(is.button) < round.indexOf(small), "the button is among the blinds");
  if (!is.sitters.has(is.button)) reach("a dead button");
}

function checkTable(night, { command, before, after }) {
  const [was, is] = [before, after].map((each) => tableOf(each, command.tableId));
  if (command.type === "advanceButton") checkAdvance(night, was, is);
  if (command.type === "setButton") {
    assert.equal(is.button, command.seat);
    if (is.blinds) assert.deepEqual(is.blinds, blindsByButton(is));
  }
  if (command.type === "changeTable" && is) {
    const { name = was.name, seats = was.seats, blockedSeats = was.blockedSeats } = command;
    assert.deepEqual(
      [is.name, is.seats, is.blockedSeats],
      [name, seats, roundFrom(is, 0).filter((seat) => blockedSeats.includes(seat))],
    );
  }
}

export function check(night, step, book) {
  const { command, before, after } = step;
  if (command.type === "lockSeat") book.locked[command.isLocked ? "add" : "delete"](command.entryId);
  if (command.type === "finishMoves")
    for (const { actionId } of command.actionId ? [command] : before.reseatings) book.finished.add(actionId);
  for (const { actionId, isDone } of after.reseatings) assert.equal(isDone, book.finished.has(actionId));
  if (command.swapWith) night.reach("a swap");
  checkSeats(after, book);
  checkWhoMoved(step);
  if (command.type === "enter" || command.type === "seatAlternate") checkNewcomer(step);
  if (command.tableId) checkTable(night, step);
}

export const reaches = [
  "a swap",
  "a dead button",
  "seat_changed",
  "seat_unusable",
  "seat_in_use",
  "table_name_taken",
  "tableClosed",
  "movesDone",
];

export const routes = {
  openTable: "POST /tournaments/{id}/tables",
  changeTable: "PATCH /tournaments/{id}/tables/{tableId}",
  setButton: "PUT /tournaments/{id}/tables/{tableId}/button",
  advanceButton: "POST /tournaments/{id}/tables/{tableId}/button/advance",
  movePlayer: "POST /tournaments/{id}/moves",
  lockSeat: "PUT /tournaments/{id}/entries/{entryId}/lock",
  finishMoves: "POST /tournaments/{id}/moves/done",
};

export const views = ["GET /tournaments/{id}/tables", "GET /tournaments/{id}/moves"];
