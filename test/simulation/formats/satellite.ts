import assert from "node:assert/strict";
import { payouts, prizePool } from "#domain/tournament/payouts/pool.ts";
import { isFieldOpen } from "../play.ts";
import { playersIn, playersOf } from "./common.ts";

export const settings = (dice) => ({
  format: { kind: "satellite", satellite: { seatValue: dice.pick([999, 5500, 11_000, 30_000]) } },
});

export const actions = {
  cashTicket: {
    weight: ({ tournament }) => (tournament.seatTickets.length > 0 ? 20 : 0.2),
    command: ({ dice, tournament }) => ({
      type: "cashTicket",
      ticketId: dice.pick(tournament.seatTickets)?.id ?? "none",
    }),
  },
};

export function check(night, { after, nowMs }) {
  const { seatValue } = after.settings.format.satellite;
  const [players, left] = [playersOf(after).size, playersIn(after)];
  const seats = Math.min(players, Math.floor(prizePool(after) / seatValue));
  if (after.stage === "cancelled")
    return assert.deepEqual(after.seatTickets, [], "a ticket outlived its satellite");
  const paid = payouts(after).map(({ amount }) => amount);
  assert.equal(paid.filter((amount) => amount >= seatValue).length, seats, "seats on the ladder");
  assert.ok(paid.length <= seats + 1, "more than one remainder");
  const isMidHand = after.hands.some(
    ({ dealId }) => dealId !== undefined && dealId === after.handForHand?.dealId,
  );
  if (
    after.stage === "playing" &&
    !isMidHand &&
    !after.isReopened &&
    !isFieldOpen(after, nowMs) &&
    after.hands.length > 0
  )
    assert.ok(left.size > Math.max(1, seats), "play went on with a seat for everyone");
  if (!after.outcome) return;

  const holders = after.seatTickets.map(({ entryId }) => entryId);
  const winners = after.outcome.results
    .filter(({ prize }) => prize >= seatValue)
    .map(({ entryId }) => entryId);
  assert.deepEqual(holders.toSorted(), winners.toSorted(), "a ticket for each seat won");
  assert.ok(holders.length <= seats, "more tickets than seats");
  for (const { playerId, place, entryId } of after.outcome.results) {
    if (!left.has(playerId)) continue;
    assert.equal(place, 1, "those left tie");
    assert.equal(holders.includes(entryId), seats > 0, "someone left has no seat");
  }
  if (left.size > 1) night.reach("several seats");
  if (seats > 0 && paid.length > seats) night.reach("a remainder");
}

export const reaches = [
  ...["several seats", "a remainder", "ticketIssued", "ticketVoided", "ticketRestored", "no_deal_in_format"],
  ...["cashTicket accepted", "cashTicket refused"],
];
