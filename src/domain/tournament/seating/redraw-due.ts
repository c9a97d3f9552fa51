import { countActive, countStanding } from "../entries/census.ts";
import { isFieldOpen } from "../entries/registration.ts";
import type { Table, Tournament } from "../state.ts";
import { capacityOf, games } from "./tables.ts";

export interface RedrawDue {
  /** The number of players left that calls for it. */
  at: number;
  isFinalTable: boolean;
}

/** Two tables of four or five become one, even where that is a player more than a table has held. */
export function finalTableSize({
  settings,
  tables,
}: {
  settings: { seating: { finalTableSize: number | null } };
  tables: readonly Pick<Table, "isOpen" | "seats">[];
}): number {
  const seats = tables.reduce((most, table) => (table.isOpen ? Math.max(most, table.seats) : most), 2);
  return settings.seating.finalTableSize ?? (seats === 6 || seats === 8 ? seats + 1 : seats);
}

/** With chairs added until it holds them all, or as many as a table can. */
export function enlarged(table: Table, players: number): Table {
  return { ...table, seats: Math.max(table.seats, Math.min(10, players + table.blockedSeats.length)) };
}

export function redrawDue(tournament: Tournament, nowMs: number): RedrawDue | null {
  const { settings, reseatings, dismissals } = tournament;
  const tables = games(tournament);
  if (isFieldOpen(tournament, nowMs) || tables.length < 2) return null;
  const left = countActive(tournament);
  const final = finalTableSize(tournament);
  const isFinalTable =
    settings.seating.redrawsFinalTable &&
    left <= final &&
    tables.some(({ table }) => capacityOf(enlarged(table, left)) >= left);
  // A field that began below a point never came down to it.
  const entered = countStanding(tournament);
  const points = settings.seating.redrawAt.filter((players) => players >= left && players < entered);
  const at = isFinalTable ? final : Math.min(...points);
  const isDone =
    !isFinalTable && reseatings.some(({ redraw, moves }) => redraw?.isFieldFinal && moves.length <= at);
  const isDismissed = dismissals.some((each) => each.kind === "redraw" && each.at === at);
  return at === Infinity || isDone || isDismissed ? null : { at, isFinalTable };
}
