import type { NightRecord } from "../history/record.ts";
import type { Currency } from "../money/currency.ts";
import type { Account, Transfer } from "../money/ledger.ts";
import type { Chips, Money } from "../money/money.ts";
import type { Random } from "../random.ts";
import type { Price } from "../structures/price.ts";
import type { BountyState } from "./bounties/state.ts";
import type { CashState, Till } from "./cash/state.ts";
import type { ChipAdjustment, Bonus } from "./chips/state.ts";
import type { Anchor } from "./clock/arithmetic.ts";
import type { ClockState } from "./clock/state.ts";
import type { DealState } from "./deals/state.ts";
import type { FloorState, Removal } from "./floor/state.ts";
import type { FormatState } from "./formats/state.ts";
import type { PoolState } from "./pool/state.ts";
import type { Settings } from "./settings.ts";

export interface Seat {
  tableId: string;
  number: number;
}

export interface Blinds {
  small: number;
  big: number;
}

export type Button = Pick<Table, "button" | "blinds">;

export interface Table {
  id: string;
  /** Order of opening, from 1. */
  number: number;
  name: string;
  seats: number;
  /** Chairs that nobody can use. */
  blockedSeats: readonly number[];
  button: number | null;
  /** Fixed when the button is placed during play, so that a bust does not shift them. Else they follow from it. */
  blinds: Blinds | null;
  isOpen: boolean;
  /** The venue's physical table, which no other tournament may have open. Null for a table of its own. */
  roomTableId: string | null;
  /** The action that last changed its chairs: what an undo names when that is in its way. */
  changedBy?: string;
  /** Opened when nobody else could arrive, so it stays open until the floor moves players to it. */
  isHeldOpen?: boolean;
}

/** One of the venue's physical tables, as a tournament sees it. */
export interface RoomTable {
  id: string;
  name: string;
  seats: number;
  /** The name of another tournament that has it open. */
  heldBy: string | null;
}

export interface Ticket {
  /** What the room hears called, from 1. */
  number: number;
  /** The lowest is seated first. Being skipped gives a new one. */
  turn: number;
  calledAtMs: number | null;
}

/**
 * An `alternate` has paid and queues for a seat. An `unseated` entry is in, and gets its seat from the next draw. A
 * `merged` one holds a bag that another of the player's entries stands for. A `withdrawn` one counts for nothing.
 */
export const ENTRY_STATUSES = ["active", "alternate", "unseated", "busted", "merged", "withdrawn"] as const;

/** One stack's life. A re-entry is a new entry; a rebuy is not. */
export interface Entry {
  id: string;
  /** Order of entering, from 1. */
  number: number;
  playerId: string;
  status: (typeof ENTRY_STATUSES)[number];
  /** It has bagged, so it places its player even if they enter a later flight and bust there. */
  isThrough?: boolean;
  seat: Seat | null;
  /** The action that last gave them a seat: what an undo names when that seat is in its way. */
  seatedBy: string;
  /** Balancing and redraws leave them where they sit. */
  isLocked: boolean;
  /** Held by anyone who has had to wait for a seat. */
  ticket: Ticket | null;
  /** The latest count of their chips. */
  count: { stack: Chips; atMs: number } | null;
  /** Above zero the house owes the player; below zero the player owes the house. */
  tab: Money;
  prize: Money;
  bounty: Money;
  bountyWon: Money;
}

export type Tender = "cash" | "card" | "owes";

export interface Sale {
  id: string;
  actionId: string;
  entryId: string;
  kind: "buyIn" | "reentry" | "rebuy" | "addOn";
  /** As charged, so that a later change of settings cannot rewrite it. */
  price: Price;
  /** Chips on top of those that the price buys. */
  bonuses: readonly Bonus[];
  /** Won in a satellite. The tender pays whatever it does not cover. */
  ticket?: { id: string; value: Money };
  tender: Tender;
  drawerId: string | null;
  /** An admin let it past a limit. */
  isOverride: boolean;
}

export interface Bust {
  entryId: string;
  by: readonly string[];
  /** At the start of the hand, where the floor gave it. */
  stack: Chips | null;
  seat: Seat;
  /** The rebuy that took this bust back: it is a knockout still, and gives no place. */
  rebuyId?: string;
  /** They did not lose their stack: it was taken out of play. */
  removal?: Removal;
}

/** Everyone who went out on one deal. */
export interface Hand {
  actionId: string;
  busts: readonly Bust[];
  /** Hand-for-hand, tables report their busts apart. Those that share this were dealt together. */
  dealId?: string;
}

export interface Move {
  entryId: string;
  from: Seat;
  to: Seat;
}

export const MOVE_CAUSES = ["balance", "tableBreak", "redraw", "byHand", "swap"] as const;

export interface Reseating {
  actionId: string;
  cause: (typeof MOVE_CAUSES)[number];
  moves: readonly Move[];
  atMs: number;
  /** Everyone has sat down, so the room need no longer be told. */
  isDone: boolean;
  redraw?: {
    /** Only then does it settle a redraw that the settings call for. */
    isFieldFinal: boolean;
    /** The tables that it kept, for an undo to put back. */
    tablesBefore: readonly (Pick<Table, "id" | "seats"> & Button)[];
  };
}

/** How the room stands as play starts afresh. */
export interface Layout {
  stage: "registration" | "playing";
  registration: Tournament["registration"];
  clock: Anchor;
  /** Every table that is open. */
  tables: readonly Table[];
  /** Of the entries that change. */
  places: readonly Pick<Entry, "id" | "status" | "seat" | "count" | "isThrough">[];
}

export const SETTLED_LISTS = ["hands", "sales", "chipAdjustments", "penalties", "reseatings"] as const;

/** A draw, or the opening or closing of a day. Whatever came before it is settled until it is undone. */
export interface Restart {
  actionId: string;
  kind: "round" | "flight" | "close" | "day";
  /** Where it set the clock. */
  elapsedMs: number;
  /** How long each list was. */
  settled: Record<(typeof SETTLED_LISTS)[number] | "entries", number>;
  before: Layout;
}

export interface Payout {
  place: number;
  amount: Money;
}

export interface Finish {
  /** The player's last entry, which places them. */
  entryId: string;
  /** Null while they play, when only a deal can have given them a prize. */
  place: number | null;
  prize: Money;
}

export interface Result extends Finish {
  playerId: string;
  knockouts: number;
  bountyWon: Money;
  /** In ten-thousandths. */
  points: number;
}

/** Recorded at the finish, so that no later change of rules rewrites it. */
export interface Outcome {
  prizePool: Money;
  payouts: readonly Payout[];
  results: readonly Result[];
}

export interface Tournament
  extends ClockState, PoolState, BountyState, DealState, CashState, FloorState, FormatState {
  id: string;
  name: string;
  templateId: string | null;
  currency: Currency;
  timeZone: string;
  settings: Settings;
  /** An `imported` night was run elsewhere, and cannot be changed however far it had come. */
  stage: "registration" | "playing" | "completed" | "cancelled" | "imported";
  /** Of an imported night. */
  record: NightRecord | null;
  /** `scheduled` follows the cut-off in the settings; the others were set by hand. */
  registration: "scheduled" | "closed" | "reopened";
  tables: readonly Table[];
  entries: readonly Entry[];
  /** The actions that stand, oldest first. What was undone is in the journal alone. */
  sales: readonly Sale[];
  hands: readonly Hand[];
  /** The action of the hand recorded last, which need not be the last one played. */
  lastRecordedHand: string | null;
  reseatings: readonly Reseating[];
  restarts: readonly Restart[];
  chipAdjustments: readonly ChipAdjustment[];
  refunds: readonly Sale[];
  /** Undone action to the action that undid it. */
  undone: Readonly<Record<string, string>>;
  /** Every account but the players' tabs, which are on their entries. */
  balances: Readonly<Partial<Record<Account, Money>>>;
  chipsInPlay: Chips;
  publishedPayouts: readonly Payout[] | null;
  outcome: Outcome | null;
  /** Reopened by an admin: it finishes again only on their word, or on a new last hand. */
  isReopened: boolean;
}

/** All that a decision may know of the world. */
export interface Context {
  /** Shared by every event of one command, and what an undo names. */
  actionId: string;
  /** Steady time: never steps, whatever the wall clock does. */
  nowMs: number;
  wallMs: number;
  newId: () => string;
  random: Random;
  /** Asked only when a table is to open. Absent where there is no venue around the tournament. */
  room?: () => readonly RoomTable[];
  till?: Till;
}

/** What any event may do to the two ledgers. */
export interface Effects {
  transfers?: readonly Transfer[];
  chipChange?: number;
}

/** How a slice's events change the state. They hold no policy and never refuse. */
export type Evolvers<Event extends { type: string }> = {
  [Type in Event["type"]]: (
    tournament: Tournament,
    event: Extract<Event, { type: Type }>,
  ) => Partial<Tournament>;
};
