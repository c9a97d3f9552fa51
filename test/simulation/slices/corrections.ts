import assert from "node:assert/strict";
import { undoableActions } from "#domain/tournament/corrections/undo.ts";
import { isFinal } from "../records.ts";
import { randomBusts } from "./entries.ts";

const isSame = (a, b) => a?.tableId === b?.tableId && a?.number === b?.number;

function amendHand(night) {
  const { dice, tournament, someEntryId } = night;
  const someHand = () => dice.pick(tournament.hands.slice(-5));
  const { actionId = "nothing", busts: old = [] } = someHand() ?? {};
  const same = old.map(({ entryId, by }) => ({ entryId, by }));
  const hasStacks = dice.chance(50);
  const busts = dice.pick([
    same,
    same.map(({ entryId }) => ({ entryId, by: [someEntryId()] })),
    [...same, ...randomBusts(night)],
    randomBusts(night),
  ]);
  return {
    type: "amendHand",
    actionId,
    busts: busts.map(({ entryId, by }) => ({
      entryId,
      by,
      ...(hasStacks && { stack: dice.between(1, 4) * 500 }),
    })),
    ...(dice.chance(40) && { before: dice.pick([someHand()?.actionId, null]) ?? null }),
  };
}

export const actions = {
  undo: {
    weight: ({ tournament }) => (tournament.stage === "registration" ? 3 : 6),
    command({ dice, steps, tournament }) {
      const undoable = undoableActions(tournament);
      // Rare kinds of action get as many undos as common ones.
      const kinds = new Set(
        steps.filter(({ actionId }) => undoable.has(actionId)).map(({ command }) => command.type),
      );
      const kind = dice.pick([...kinds]);
      const ofKind = steps.filter(({ command }) => command.type === kind);
      const step = dice.pick(dice.pick([steps, steps.slice(-3), ofKind, ofKind]));
      return { type: "undo", actionId: step?.actionId ?? "nothing" };
    },
  },
  amendHand: { weight: ({ tournament }) => (tournament.hands.length > 0 ? 3 : 0.1), command: amendHand },
  reopen: {
    weight: ({ tournament }) => (tournament.stage === "completed" ? 3 : 0.1),
    command: () => ({ type: "reopen" }),
  },
  finish: {
    weight: ({ tournament }) => (tournament.isReopened ? 4 : 0.1),
    command: () => ({ type: "finish" }),
  },
};

export function windDown({ tournament: { isReopened, entries } }) {
  if (!isReopened) return undefined;
  // Corrections can take back every buy-in but one, and a player who beat nobody has not won.
  return { type: entries.filter(({ status }) => status !== "withdrawn").length < 2 ? "cancel" : "finish" };
}

/** Where an action found an entry, and whether it had a part in it. A hand counts as it was last amended. */
function partIn({ records: { retracted } }, target, index, id) {
  if (retracted) {
    const bust = retracted.busts.find((each) => each.entryId === id && isFinal(each));
    return { was: bust?.seat, hasPart: bust !== undefined };
  }
  const [was, became] = [target.before, target.after].map(({ entries }) => entries[index]);
  return { was: was?.seat, hasPart: !isSame(was?.seat, became?.seat) || was?.status !== became?.status };
}

export function check(night, { command, before, after, events }) {
  if (command.type !== "undo") return;
  assert.ok(undoableActions(before).has(command.actionId), "undid what was not offered");
  assert.ok(!undoableActions(after).has(command.actionId), "it can be undone twice");

  const target = night.steps.find(({ actionId }) => actionId === command.actionId);
  // An amendment can put two players who had one seat in turn on the same hand.
  const isClaimed = (seat) =>
    before.entries.some((entry) => isSame(entry.seat, seat)) ||
    night.records.retracted?.busts.filter((bust) => isFinal(bust) && isSame(bust.seat, seat)).length > 1;
  for (const [index, { id, seat }] of before.entries.entries()) {
    const { was, hasPart } = partIn(night, target, index, id);
    const now = after.entries[index].seat;
    const replaced = events.find(
      ({ type, tableId }) => type === "tableReplaced" && tableId === seat?.tableId,
    );
    if (replaced) {
      assert.ok(isSame(now, { ...seat, tableId: replaced.table.id }), `${id} did not go with their table`);
    } else if (!hasPart) {
      assert.ok(isSame(now, seat), `the undo moved ${id}, who had no part in it`);
    } else if (was && now && !isSame(now, was)) {
      const { isOpen, roomTableId, seats, blockedSeats } = before.tables.find(
        (table) => table.id === was.tableId,
      );
      const isLost = night.room.some((table) => table.id === roomTableId && table.heldBy);
      if (isLost && events.some(({ type }) => type === "moveUndone")) {
        assert.equal(now.number, was.number, "not the same seat at the other table");
        night.reach("a move undone to another table");
        continue;
      }
      const isGone = was.number > seats || blockedSeats.includes(was.number);
      assert.ok(!isOpen || isLost || isGone || isClaimed(was), "the old seat was free");
      assert.ok(
        events.some(({ type }) => type === "bustUndone"),
        "an undone move did not go back",
      );
      night.reach("reinstated by a draw");
    }
  }
}

export function checkRefusal({ steps, reach, records }, { command, before, refusal }) {
  if (refusal.code === "nothing_to_undo") {
    assert.ok(!undoableActions(before).has(command.actionId), "offered a move with nobody left to send back");
  }
  if (refusal.code !== "undo_blocked" || command.type !== "undo") return;
  if (refusal.message.includes("old seat")) reach("old seat taken");
  const { blockedBy } = refusal.facts;
  const orderOf = (id) => steps.findIndex(({ actionId }) => actionId === id);
  // A hand may have been put in its place, or amended, after it was recorded.
  const lastChange = steps.findLastIndex(
    (step) =>
      step.actionId === blockedBy ||
      (step.command.type === "amendHand" && step.command.actionId === blockedBy),
  );
  const sale = records.sales.find(({ actionId }) => actionId === command.actionId);
  const boughtBack = records.hands.findIndex(
    ({ busts }) => sale && busts.some(({ rebuyId }) => rebuyId === sale.id),
  );
  const isPlayedLater =
    boughtBack >= 0 && records.hands.findIndex(({ actionId }) => actionId === blockedBy) > boughtBack;
  assert.ok(lastChange > orderOf(command.actionId) || isPlayedLater, "the refusal must name a later action");
}

export const reaches = [
  "entryUndone",
  "bustUndone",
  "moveUndone",
  "reopened",
  "reinstated by a draw",
  "a move undone to another table",
  "undo_blocked",
  "old seat taken",
  "already_undone",
  "nothing_to_undo",
  "action_not_found",
];

export const routes = {
  undo: "POST /tournaments/{id}/actions/{actionId}/undo",
  amendHand: "PUT /tournaments/{id}/busts/{actionId}",
  reopen: "POST /tournaments/{id}/reopen",
  finish: "POST /tournaments/{id}/finish",
};

export const views = ["GET /tournaments/{id}/activity"];
