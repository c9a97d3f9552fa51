import type { Chips, Money } from "../../money/money.ts";
import type { Anchor } from "../clock/arithmetic.ts";

/** Those who play down to one winner. A bye is a match of one, at no table. */
export interface Match {
  tableId: string | null;
  entryIds: readonly string[];
}

export interface Round {
  /** In bracket order. */
  matches: readonly Match[];
}

export interface Stop {
  actionId: string;
  clock: Anchor;
  /** Hands that each table still plays, where they were drawn for. */
  lastHands: number | null;
  wasRegistration: "scheduled" | "closed" | "reopened";
}

/** A second bag, which leaves its player to play on under their first entry. */
export interface Merge {
  entryId: string;
  intoId: string;
}

/** A flight, or a later day. */
export interface Day {
  /** How many the tournament had when it opened. */
  entriesBefore: number;
  handsBefore: number;
  stop: Stop | null;
  /** A stop was undone past its level, which brings no other unless the clock goes back. */
  playsOn: boolean;
  /** By entry. */
  bags: Readonly<Record<string, Chips>>;
  close: { chipsInPlay: Chips; hands: number; atMs: number; merges: readonly Merge[] } | null;
}

/** A seat won in a satellite. The venue, not the tournament, knows whether it has been used. */
export interface SeatTicket {
  id: string;
  entryId: string;
  value: Money;
  target: string;
  /** The action that turned it back into money. */
  cashedBy: string | null;
}

export interface FormatState {
  rounds: readonly Round[];
  days: readonly Day[];
  seatTickets: readonly SeatTicket[];
}

export function newDay(entriesBefore: number, handsBefore: number): Day {
  return { entriesBefore, handsBefore, stop: null, playsOn: false, bags: {}, close: null };
}

export const initialFormat: FormatState = { rounds: [], days: [newDay(0, 0)], seatTickets: [] };
