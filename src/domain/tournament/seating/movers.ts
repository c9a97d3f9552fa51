import { playPosition } from "../clock/arithmetic.ts";
import { entriesWhere } from "../entries/census.ts";
import type { Tournament } from "../state.ts";
import { blindsOf, playersAfter, worstFreeSeat } from "./blinds.ts";
import { freeSeats, isFree, type SeatedTable } from "./tables.ts";

/** `parkedButton`: in a mixed game's stud rounds, whoever would be big blind on the next hand with a button. */
export const MOVER_RULES = ["nextBigBlind", "afterButton", "parkedButton", "sameSeat"] as const;

export type MoverRule = (typeof MOVER_RULES)[number];

export function moverRule({ settings, clock }: Tournament): MoverRule {
  const { levels, seating } = settings;
  if (levels.every((level) => level.levelType === "break" || level.stud)) return "sameSeat";
  const level = levels[Math.min(playPosition(levels, clock.position), levels.length - 1)];
  return level?.stud && seating.mover === "nextBigBlind" ? "parkedButton" : seating.mover;
}

const withLocks = entriesWhere(({ isLocked }) => isLocked);

export function lockedEntries(tournament: Tournament): Set<string> {
  return new Set(withLocks(tournament).map(({ id }) => id));
}

export function hasLocked({ players }: SeatedTable, locked: Set<string>): boolean {
  return locked.size > 0 && [...players.values()].some((id) => locked.has(id));
}

/** Where a player who is moved to this table sits. Stud has no blinds, so it fills the seat last vacated. */
export function seatToFill({ hands }: Tournament, rule: MoverRule, taker: SeatedTable): number | undefined {
  if (rule !== "sameSeat") return worstFreeSeat(taker);
  const vacated = hands
    .flatMap(({ busts }) => busts)
    .findLast(({ seat }) => seat.tableId === taker.table.id && isFree(taker, seat.number));
  return (vacated?.seat ?? freeSeats(taker)[0])?.number;
}

/** The seats at the giving table, in the order that their players are asked to move. */
export function seatsToMove(rule: MoverRule, giver: SeatedTable, toSeat: number): number[] {
  if (rule === "sameSeat") return playersAfter(giver, Math.min(toSeat - 1, giver.table.seats));
  return playersAfter(giver, rule === "afterButton" ? (giver.table.button ?? 1) : blindsOf(giver).big);
}
