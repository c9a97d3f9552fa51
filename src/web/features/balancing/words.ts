import type { BalanceView, MoveView, ReseatingView } from "#contract/seating.ts";

export type Proposal = BalanceView["moves"][number];
export type Reseated = Pick<ReseatingView, "actionId" | "cause"> & { moves: MoveView[] };
type Rule = BalanceView["rule"];

/** A button goes stale within a hand, so a proposal names a position. Only stud's is a fixed seat. */
export function moverOf(rule: Rule, { fromSeat }: Proposal): string {
  if (rule === "sameSeat") return `Seat ${fromSeat}`;
  return rule === "afterButton" ? "First after the button" : "Next big blind";
}

export const RULE_NOTES: Partial<Record<Rule, string>> = {
  parkedButton: "Stud round: go by the parked button.",
  sameSeat: "Stud: the seat last vacated is filled.",
};

export const SEAT_HINTS: Record<Rule, string> = {
  nextBigBlind: "The free seat that the big blind reaches first.",
  afterButton: "The free seat that the big blind reaches first.",
  parkedButton: "The free seat that the big blind will reach first.",
  sameSeat: "The seat last vacated.",
};

export function haltAdvice(rule: Rule): string {
  return rule === "sameSeat" || rule === "parkedButton"
    ? "Stop play until a player arrives."
    : "Stop play when the big blind reaches an empty seat.";
}

export function titleOf({ cause, moves }: Reseated): string {
  if (cause === "tableBreak") return `${moves[0]?.fromTableName ?? "A table"} is broken`;
  if (cause === "redraw") return isToOneTable(moves) ? "The final table" : "The redraw";
  return { balance: "To balance", byHand: "Moved by the floor", swap: "Seats swapped" }[cause];
}

function isToOneTable(moves: MoveView[]): boolean {
  return moves.every(({ toTableId }) => toTableId === moves[0]?.toTableId);
}

export const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** A broken table is read out seat by seat, and so is a final table. In a big redraw, people look for their name. */
export function inReadingOrder({ cause, moves }: Reseated): MoveView[] {
  if (cause !== "redraw") return moves.toSorted((a, b) => a.fromSeat - b.fromSeat);
  return moves.toSorted(
    isToOneTable(moves) ? (a, b) => a.toSeat - b.toSeat : (a, b) => byName(a.name, b.name),
  );
}
