import { pick, shuffle } from "../../../random.ts";
import { durationMsAt, type Anchor } from "../../clock/arithmetic.ts";
import { nextTable } from "../../seating/room.ts";
import { capacityOf, freeSeats } from "../../seating/tables.ts";
import type { Context, Seat, Table, Tournament } from "../../state.ts";

/** A table for each group, in their order, with its seats and button drawn. The tournament's own are used first. */
export function seatGroups(
  { tables: all, settings }: Tournament,
  groups: readonly (readonly string[])[],
  seatsPerTable: number,
  context: Context,
): { tables: Table[]; seats: Map<string, Seat> } {
  const room = {
    tables: all.map((table) => ({ ...table, isOpen: false })),
    settings: { ...settings, seating: { ...settings.seating, seatsPerTable } },
  };
  const seats = new Map<string, Seat>();
  const tables = groups.map((entryIds) => {
    const usual = nextTable(room, context);
    const table = capacityOf(usual) >= entryIds.length ? usual : nextTable(room, context, entryIds.length);
    room.tables[table.number - 1] = table;
    const drawn = shuffle(freeSeats({ table, players: new Map() }), context.random).slice(0, entryIds.length);
    entryIds.forEach((entryId, index) => seats.set(entryId, drawn[index] as Seat));
    return { ...table, isHeldOpen: false, button: pick(drawn, context.random)?.number ?? null, blinds: null };
  });
  return { tables, seats };
}

/** The first level, whole, and standing still. */
export function freshClock({ settings }: Tournament, clock: Anchor): Anchor {
  return {
    ...clock,
    state: clock.state === "idle" ? "idle" : "paused",
    position: 0,
    remainingMs: durationMsAt(settings.levels, 0),
    extraBreakMs: 0,
  };
}
