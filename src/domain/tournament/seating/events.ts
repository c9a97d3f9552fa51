import { findById, patchById, patchEach } from "../../lists.ts";
import { noted, type Correction } from "../corrections/correction.ts";
import { findEntry } from "../entries/field.ts";
import type { Dismissal } from "../floor/state.ts";
import type {
  Blinds,
  Button,
  Context,
  Entry,
  Evolvers,
  Move,
  Reseating,
  Seat,
  Table,
  Ticket,
  Tournament,
} from "../state.ts";

interface Moved extends Omit<Reseating, "isDone"> {
  type: "moved";
  /** How many times this same draw has been made and undone. */
  earlierDraws: number;
  /** Drawn anew, by table. */
  buttons?: Record<string, Button>;
}

export type SeatingEvent =
  | { type: "tableOpened"; table: Table }
  | ({ type: "tableChanged"; actionId: string; tableId: string } & Pick<
      Table,
      "name" | "seats" | "blockedSeats"
    >)
  | { type: "tableClosed"; tableId: string }
  | { type: "tableReplaced"; tableId: string; table: Table; seatedBy: string }
  | { type: "buttonMoved"; tableId: string; button: number; blinds: Blinds | null }
  | { type: "alternateCalled"; entryId: string; atMs: number }
  | { type: "alternateSkipped"; actionId: string; entryId: string; fromTurn: number; turn: number }
  | ({ type: "skipUndone"; entryId: string; turn: number; calledAtMs: number | null } & Correction)
  | { type: "alternateSeated"; actionId: string; entryId: string; seat: Seat; chipChange: number }
  | Moved
  | { type: "movesDone"; actionIds: readonly string[] }
  | { type: "dismissed"; dismissal: Dismissal }
  | { type: "lockSet"; entryId: string; isLocked: boolean };

/** What names a draw among those undone. Null for moves that were not drawn. */
export function drawOf({ cause, moves }: Pick<Reseating, "cause" | "moves">): string | null {
  if (cause === "tableBreak") return moves[0]?.from.tableId ?? null;
  return cause === "redraw" ? cause : null;
}

export function moved(
  { undoneDraws }: Tournament,
  cause: Reseating["cause"],
  moves: readonly Move[],
  { actionId, wallMs }: Context,
): Moved {
  const earlierDraws = undoneDraws.filter((draw) => draw === drawOf({ cause, moves })).length;
  return { type: "moved", actionId, cause, moves, atMs: wallMs, earlierDraws };
}

export function applyMoves(
  entries: readonly Entry[],
  moves: readonly Move[],
  seatedBy: string,
): readonly Entry[] {
  return patchEach(
    entries,
    moves.map(({ entryId, to }) => [entryId, { seat: to, seatedBy }]),
  );
}

function withTable(tables: readonly Table[], table: Table): readonly Table[] {
  return findById(tables, table.id) ? patchById(tables, table.id, table) : [...tables, table];
}

export function withButtons(
  tables: readonly Table[],
  buttons: Record<string, Button> = {},
): readonly Table[] {
  return patchEach(tables, Object.entries(buttons));
}

function withTicket(entries: readonly Entry[], entryId: string, change: Partial<Ticket>): readonly Entry[] {
  return patchById(entries, entryId, ({ ticket }) => ({ ticket: ticket && { ...ticket, ...change } }));
}

export const seatingEvolvers: Evolvers<SeatingEvent> = {
  tableOpened: ({ tables }, { table }) => ({ tables: withTable(tables, table) }),
  tableReplaced: ({ tables, entries }, { tableId, table, seatedBy }) => ({
    tables: withTable(patchById(tables, tableId, { isOpen: false }), table),
    entries: entries.map((entry) =>
      entry.seat?.tableId === tableId
        ? { ...entry, seat: { ...entry.seat, tableId: table.id }, seatedBy }
        : entry,
    ),
  }),
  tableClosed: ({ tables }, { tableId }) => ({
    tables: patchById(tables, tableId, { isOpen: false, isHeldOpen: false }),
  }),
  alternateSeated: ({ entries }, { actionId, entryId, seat }) => ({
    entries: patchById(entries, entryId, { status: "active", seat, seatedBy: actionId }),
  }),
  tableChanged: ({ tables }, { actionId, tableId, name, seats, blockedSeats }) => ({
    tables: patchById(tables, tableId, (table) => ({
      name,
      seats,
      blockedSeats,
      changedBy: actionId,
      ...(seats < table.seats && { button: table.button && Math.min(table.button, seats), blinds: null }),
    })),
  }),
  buttonMoved: ({ tables }, { tableId, button, blinds }) => ({
    tables: patchById(tables, tableId, { button, blinds }),
  }),
  alternateCalled: ({ entries }, { entryId, atMs }) => ({
    entries: withTicket(entries, entryId, { calledAtMs: atMs }),
  }),
  alternateSkipped: ({ entries, skips }, { actionId, entryId, fromTurn, turn }) => ({
    entries: withTicket(entries, entryId, { turn, calledAtMs: null }),
    skips: [
      ...skips,
      {
        actionId,
        entryId,
        turn: fromTurn,
        calledAtMs: findEntry({ entries }, entryId).ticket?.calledAtMs ?? null,
      },
    ],
  }),
  skipUndone: (tournament, event) => ({
    ...noted(tournament, event),
    entries: withTicket(tournament.entries, event.entryId, {
      turn: event.turn,
      calledAtMs: event.calledAtMs,
    }),
    skips: tournament.skips.filter(({ actionId }) => actionId !== event.undoes),
  }),
  moved: ({ entries, reseatings, tables }, { actionId, cause, moves, atMs, buttons, redraw }) => ({
    entries: applyMoves(entries, moves, actionId),
    reseatings: [...reseatings, { actionId, cause, moves, atMs, isDone: false, ...(redraw && { redraw }) }],
    tables: withButtons(tables, buttons).map((table) =>
      table.isHeldOpen && moves.some(({ to }) => to.tableId === table.id)
        ? { ...table, isHeldOpen: false }
        : table,
    ),
  }),
  movesDone: ({ reseatings }, { actionIds }) => ({
    reseatings: reseatings.map((each) =>
      actionIds.includes(each.actionId) ? { ...each, isDone: true } : each,
    ),
  }),
  dismissed: ({ dismissals }, { dismissal }) => ({ dismissals: [...dismissals, dismissal] }),
  lockSet: ({ entries }, { entryId, isLocked }) => ({ entries: patchById(entries, entryId, { isLocked }) }),
};
