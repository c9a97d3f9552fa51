import assert from "node:assert/strict";
import { alternates } from "#domain/tournament/entries/field.ts";
import { openTables, seatOf } from "../games.ts";
import { buyIns } from "../records.ts";

const action = (type, weight) => ({
  weight: ({ withStatus }) => (withStatus("alternate").length > 0 ? weight : 0.2),
  command: ({ dice, withStatus }) => ({
    type,
    entryId: dice.chance(25) ? dice.pick(withStatus("alternate").slice(0, 3))?.id : undefined,
  }),
});

export const actions = {
  seatAlternate: action("seatAlternate", 10),
  callAlternate: action("callAlternate", 2),
  skipAlternate: action("skipAlternate", 1.5),
};

const hasFreeSeat = (tournament) => openTables(tournament).some(({ free }) => free.length > 0);

export function windDown({ tournament, withStatus }) {
  if (withStatus("alternate").length === 0) return undefined;
  return { type: hasFreeSeat(tournament) ? "seatAlternate" : "openTable" };
}

/** A clipboard: a line for each time that someone joins the back. Only their last line counts. */
export const books = () => ({ lines: [], queue: [] });

function follow({ reach }, { command, actionId, before, after }, book) {
  const { type, entryId } = command;
  if (type === "enter") {
    const { id, seat } = after.entries.at(-1);
    if (book.queue.length > 0) assert.equal(seat, null, "the queue was jumped");
    else if (!seat) assert.ok(!hasFreeSeat(before), "made to wait beside a free seat");
    if (!seat) book.lines.push({ entryId: id, isCalled: false });
  }
  if (type === "undo") book.lines = book.lines.filter((line) => line.skippedBy !== command.actionId);
  if (!type.endsWith("Alternate")) return;

  const next = (type === "callAlternate" && book.queue.find(({ isCalled }) => !isCalled)) || book.queue[0];
  const line = book.queue.find((each) => each.entryId === entryId) ?? next;
  if (type === "skipAlternate") {
    book.lines.push({ entryId: line.entryId, isCalled: false, skippedBy: actionId });
    return;
  }
  const ahead = book.queue.slice(0, book.queue.indexOf(line));
  assert.ok(
    ahead.every(({ isCalled }) => isCalled),
    "got ahead of someone who was never called",
  );
  if (type === "callAlternate") line.isCalled = true;
  else assert.ok(seatOf(after, line.entryId), "the wrong alternate sat down");
  if (type === "seatAlternate" && ahead.length > 0) reach("seated before one who was called");
}

export function check(night, step, book) {
  follow(night, step, book);
  const waiting = new Set(buyIns(night).flatMap(({ entryId, isWaiting }) => (isWaiting ? entryId : [])));
  const last = new Map(book.lines.map((line) => [line.entryId, line]));
  book.queue = book.lines.filter((line) => waiting.has(line.entryId) && last.get(line.entryId) === line);
  assert.deepEqual(
    alternates(step.after).map(({ id, ticket }) => [id, ticket.calledAtMs !== null]),
    book.queue.map(({ entryId, isCalled }) => [entryId, isCalled]),
    "the queue is out of order",
  );
}

export const reaches = ["no_free_seat", "not_their_turn", "skipUndone", "seated before one who was called"];

export const routes = {
  seatAlternate: "POST /tournaments/{id}/alternates/seat",
  callAlternate: "POST /tournaments/{id}/alternates/call",
  skipAlternate: "POST /tournaments/{id}/alternates/skip",
};

export const views = ["GET /tournaments/{id}/alternates"];
