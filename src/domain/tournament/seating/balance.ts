import { alternates } from "../entries/field.ts";
import { rulesOf } from "../formats/rules.ts";
import { isOver } from "../lifecycle/stage.ts";
import type { Table, Tournament } from "../state.ts";
import { nextToBreak } from "./break-table.ts";
import { planMoves, type ProposedMove } from "./plan.ts";
import { redrawDue, type RedrawDue } from "./redraw-due.ts";
import { games, roomAt, type SeatedTable } from "./tables.ts";

export interface Balance {
  /** The fewest moves that level the tables as they stand. */
  moves: ProposedMove[];
  /** Set when the field fits without this table. Breaking it makes the moves needless. */
  tableToBreak: Table | null;
  /** Takes the place of a break, and makes the moves needless too. */
  redraw: RedrawDue | null;
  /** Tables so short that they stop once the big blind reaches an empty seat. */
  halts: { table: Table; behind: number }[];
}

function haltsAmong({ settings, stage }: Tournament, tables: readonly SeatedTable[]): Balance["halts"] {
  const fullest = tables.reduce((most, { players }) => Math.max(most, players.size), 0);
  const { haltGap, balanceThreshold } = settings.seating;
  // A table must not stand idle over a gap that the house would not close.
  const gap = stage === "playing" ? Math.max(haltGap ?? Infinity, balanceThreshold) : Infinity;
  return tables
    .filter((game) => roomAt(game) > 0 && fullest - game.players.size >= gap)
    .map(({ table, players }) => ({ table, behind: fullest - players.size }));
}

/** Before the start and while alternates wait, free seats are about to be filled. */
export const mayEmpty = (tournament: Tournament): boolean =>
  tournament.stage === "playing" &&
  rulesOf(tournament).isBalanced(tournament) &&
  alternates(tournament).length === 0;

/** What the floor should do to keep the tables fair. It only proposes. Moves `underWay` stay while they help. */
export function proposeBalance(
  tournament: Tournament,
  nowMs: number,
  underWay: readonly string[] = [],
): Balance {
  if (isOver(tournament) || tournament.settings.isCountsOnly || !rulesOf(tournament).isBalanced(tournament))
    return { moves: [], tableToBreak: null, redraw: null, halts: [] };
  const tables = games(tournament);
  const mayEmptyTables = mayEmpty(tournament);
  const redraw = mayEmptyTables ? redrawDue(tournament, nowMs) : null;
  return {
    moves: planMoves(tournament, mayEmptyTables, underWay),
    tableToBreak: mayEmptyTables && !redraw ? nextToBreak(tournament, tables) : null,
    redraw,
    halts: haltsAmong(tournament, tables),
  };
}
