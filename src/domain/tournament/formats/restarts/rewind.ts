import { refuse } from "../../../refusal.ts";
import { clockAt } from "../../clock/arithmetic.ts";
import { requireNoDeal } from "../../deals/guard.ts";
import { sinceRestart } from "../../entries/field.ts";
import { requireUnfinished } from "../../lifecycle/stage.ts";
import { isLost, standInFor } from "../../seating/room.ts";
import type { Context, Layout, Restart, Tournament } from "../../state.ts";
import type { Rewound } from "./events.ts";

const SINCE = {
  hands: "Someone has since gone out",
  sales: "Someone has since bought in",
  penalties: "A penalty has since been given",
  chipAdjustments: "The chips in play have since been adjusted",
} as const;

/** Another tournament may have taken a table meanwhile: its players get another, seat for seat. */
function inTheRoomAsItIs({ tables: all, settings }: Tournament, layout: Layout, context: Context): Layout {
  const kept = new Set(layout.tables.filter((table) => !isLost(table, context)).map(({ id }) => id));
  const room = { settings, tables: all.map((table) => ({ ...table, isOpen: kept.has(table.id) })) };
  const standIns = new Map<string, string>();
  const tables = layout.tables.map((old) => {
    if (kept.has(old.id)) return old;
    const table = standInFor(room, old, context);
    room.tables[table.number - 1] = table;
    standIns.set(old.id, table.id);
    return table;
  });
  const places = layout.places.map(({ seat, ...place }) => ({
    ...place,
    seat: seat && { ...seat, tableId: standIns.get(seat.tableId) ?? seat.tableId },
  }));
  return { ...layout, tables, places };
}

/** Puts the room back as it was before the latest restart, with the clock stopped. */
export function rewind(tournament: Tournament, { actionId, before }: Restart, context: Context): Rewound {
  requireUnfinished(tournament);
  requireNoDeal(tournament);
  for (const [list, what] of Object.entries(SINCE)) {
    const later = sinceRestart(tournament, list as keyof typeof SINCE).at(-1);
    if (later) refuse("undo_blocked", `${what}. Undo that first.`, { blockedBy: later.actionId });
  }
  const state = before.stage === "registration" ? "idle" : "paused";
  const clock = clockAt({ ...before.clock, state }, tournament.settings.levels, context.nowMs);
  return {
    actionId: context.actionId,
    undoes: actionId,
    layout: inTheRoomAsItIs(tournament, { ...before, clock }, context),
    chipChange: 0 - (tournament.chipAdjustments.find((each) => each.actionId === actionId)?.chips ?? 0),
  };
}
