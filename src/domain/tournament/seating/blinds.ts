import { range } from "../../lists.ts";
import type { Blinds, Button } from "../state.ts";
import { isFree, type SeatedTable } from "./tables.ts";

/** Every seat number, clockwise from the one after `seat`. */
function clockwiseFrom({ table }: SeatedTable, seat: number): number[] {
  return range(1, table.seats).map((step) => ((seat + step - 1) % table.seats) + 1);
}

/** Occupied seats, clockwise from the one after `seat`. */
export function playersAfter(seated: SeatedTable, seat: number): number[] {
  return clockwiseFrom(seated, seat).filter((number) => seated.players.has(number));
}

/** The seats that have the blinds on the hand under way. */
export function blindsOf(seated: SeatedTable): Blinds {
  if (seated.table.blinds) return seated.table.blinds;
  const button = seated.table.button ?? 1;
  const [first = button, second = first] = playersAfter(seated, button);
  // Heads-up, the button posts the small blind.
  return seated.players.size === 2 && second === button
    ? { small: button, big: first }
    : { small: first, big: second };
}

/** The button at a seat, with the blinds of whoever sits there now. */
export function buttonAt({ table, players }: SeatedTable, button: number): Button {
  const blinds = players.size < 2 ? null : blindsOf({ table: { ...table, button, blinds: null }, players });
  return { button, blinds };
}

/** The free seat that the big blind reaches first. */
export function worstFreeSeat(seated: SeatedTable): number | undefined {
  return clockwiseFrom(seated, blindsOf(seated).big).find((number) => isFree(seated, number));
}

/** The big blind always goes on to the next player. The small blind and the button follow it, dead if need be. */
export function nextHand(seated: SeatedTable): { button: number; blinds: Blinds } {
  const now = blindsOf(seated);
  const [big = now.big, other = big] = playersAfter(seated, now.big);
  if (seated.players.size <= 2) return { button: other, blinds: { small: other, big } };
  const blinds = { small: now.big, big };
  // When players join a short game, the big blind may come round to the old small blind's seat, or pass it.
  const round = clockwiseFrom(seated, now.big);
  if (round.indexOf(now.small) <= round.indexOf(big))
    return { button: playersAfter(seated, now.big).findLast((number) => number !== now.big) ?? big, blinds };
  if (seated.players.has(now.small)) return { button: now.small, blinds };
  // A dead button skips ahead over empty seats, so that as many newcomers as possible are dealt in.
  const ahead = clockwiseFrom(seated, now.small);
  const stop = ahead.findIndex((number) => number === now.big || seated.players.has(number));
  return { button: ahead[stop - 1] ?? now.small, blinds };
}
