// Hand-for-hand's time is checked in clock.ts, and its ties in payouts.ts.
import assert from "node:assert/strict";
import { bubbleOf } from "#domain/tournament/floor/bubble.ts";
import { payouts } from "#domain/tournament/payouts/pool.ts";
import { gamesOf, someTableId, tableOf } from "../games.ts";
import { isFieldOpen } from "../play.ts";

export const settings = (dice) => ({
  seating: { handForHandSeconds: dice.pick([120, 120, 180, 0]), waitsForHeadCount: dice.chance(40) },
});

export const badSettings = [{ seating: { handForHandSeconds: 181 } }];

const whileOn =
  (weight) =>
  ({ tournament }) =>
    tournament.handForHand ? weight : 0.1;
const someHand = ({ dice, tournament }) => dice.pick([undefined, tournament.handForHand?.hand, 1]);

export const actions = {
  startHandForHand: { weight: 0.8, command: () => ({ type: "startHandForHand" }) },
  reportTable: {
    weight: whileOn(2),
    command: (night) => ({
      type: "reportTable",
      tableId: someTableId(night),
      isDone: night.dice.chance(80),
      hand: someHand(night),
    }),
  },
  nextHand: { weight: whileOn(6), command: (night) => ({ type: "nextHand", hand: someHand(night) }) },
  endHandForHand: { weight: whileOn(2.5), command: () => ({ type: "endHandForHand" }) },
  startHeadCount: { weight: 0.3, command: () => ({ type: "startHeadCount" }) },
  countHeads: {
    weight: ({ tournament }) => (tournament.settings.seating.waitsForHeadCount ? 2 : 0.3),
    command(night) {
      const tableId = someTableId(night);
      const count = tableOf(night.tournament, tableId)?.count ?? 0;
      return { type: "countHeads", tableId, heads: count + Number(night.dice.chance(20)) };
    },
  },
  dropHeadCount: { weight: 0.3, command: () => ({ type: "dropHeadCount" }) },
};

export const books = () => ({ hand: null, done: new Set(), borneOut: new Set(), isAnnounced: false });

function checkHand({ command, after }, book) {
  const { type, hand = book.hand, tableId, isDone = true } = command;
  if (type === "reportTable" || type === "nextHand") assert.equal(hand, book.hand, "an older hand was meant");
  if (type === "reportTable") book.done[isDone ? "add" : "delete"](tableId);
  const next = { startHandForHand: 1, nextHand: book.hand + 1, endHandForHand: null };
  if (type in next) Object.assign(book, { hand: next[type], done: new Set() });
  if (after.stage !== "playing") Object.assign(book, { hand: null, done: new Set() });
  assert.equal(after.handForHand?.hand ?? null, book.hand);
  assert.deepEqual(new Set(after.handForHand?.tablesDone), book.done);
}

const toGoIn = (tournament) =>
  Math.max(
    0,
    tournament.entries.filter(({ status }) => /active|alternate/.test(status)).length -
      payouts(tournament).length,
  );
const isNear = (tournament) => toGoIn(tournament) <= Math.max(2, gamesOf(tournament).length);

function bubbleWanted(tournament, nowMs, { borneOut, isAnnounced }) {
  if (tournament.stage !== "playing" || isFieldOpen(tournament, nowMs)) return null;
  const toGo = toGoIn(tournament);
  if (toGo > 0) return { stage: isNear(tournament) ? "near" : "far", toGo };
  const waits = tournament.settings.seating.waitsForHeadCount && !isAnnounced;
  return {
    stage: waits && gamesOf(tournament).some(({ id }) => !borneOut.has(id)) ? "counting" : "inTheMoney",
    toGo,
  };
}

export function check({ reach }, step, book) {
  const { command, before, after, nowMs } = step;
  checkHand(step, book);
  if (command.type === "countHeads") {
    const isRight = command.heads === tableOf(before, command.tableId).count && isNear(before);
    book.borneOut[isRight ? "add" : "delete"](command.tableId);
  }
  if (command.type.endsWith("HeadCount")) {
    book.isAnnounced = bubbleWanted(before, nowMs, book)?.stage === "inTheMoney";
    book.borneOut.clear();
  }
  const bubble = bubbleOf(after, nowMs);
  assert.deepEqual(bubble, bubbleWanted(after, nowMs, book));
  if (bubble && after.settings.seating.waitsForHeadCount) reach(`${bubble.stage} by head count`);
}

export const reaches = ["hand_over", "hand_for_hand", "counting by head count", "inTheMoney by head count"];

export const routes = {
  startHandForHand: "POST /tournaments/{id}/hand-for-hand/start",
  reportTable: "PUT /tournaments/{id}/hand-for-hand/tables/{tableId}",
  nextHand: "POST /tournaments/{id}/hand-for-hand/next",
  endHandForHand: "POST /tournaments/{id}/hand-for-hand/end",
  startHeadCount: "POST /tournaments/{id}/head-count",
  countHeads: "PUT /tournaments/{id}/head-count/tables/{tableId}",
  dropHeadCount: "DELETE /tournaments/{id}/head-count",
};
