import assert from "node:assert/strict";
import { isOver } from "#domain/tournament/lifecycle/stage.ts";

const heldHere = (tournament) =>
  isOver(tournament)
    ? []
    : tournament.tables.flatMap(({ isOpen, roomTableId }) => (isOpen && roomTableId) || []);

/** Another tournament takes tables that this one does not hold, and gives them back. */
export function shareRoom({ dice, room, tournament }) {
  const ours = heldHere(tournament);
  for (const table of room)
    if (!ours.includes(table.id) && dice.chance(20)) table.heldBy = dice.chance(60) ? "Side event" : null;
}

export const actions = {
  openRoomTable: {
    weight: ({ room }) => (room.length > 0 ? 0.8 : 0),
    command: ({ dice, room }) => ({ type: "openTable", roomTableId: dice.pick(room).id }),
  },
};

export function check({ room, reach }, { after, events }) {
  for (const id of heldHere(after))
    assert.equal(room.find((table) => table.id === id).heldBy, null, "two tournaments have one table");
  if (events.some(({ table }) => table?.name.startsWith("Extra"))) reach("an extra table");
}

export function checkRefusal({ records, play }, { command, refusal }) {
  if (command.type !== "undo") return;
  assert.doesNotMatch(refusal.code, /table/, "a table stood in the way of an undo");
  const isTarget = ({ actionId }) => actionId === command.actionId;
  if (!records.hands.some(isTarget)) return;
  if (refusal.code === "deal_stands") assert.ok(play.deal, "no deal stands");
  else if (/^(too_few_chips|envelopes_exceed_fund)$/.test(refusal.code))
    assert.ok(records.sales.some(isTarget), "the hand took no rebuy with it");
  else assert.match(refusal.code, /^(undo_blocked|tournament_)/, "a bust could not be undone");
}

export const reaches = ["table_in_use", "table_already_open", "tableReplaced", "an extra table"];
