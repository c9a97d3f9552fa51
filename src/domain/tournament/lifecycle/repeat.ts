import { isLost, spareRoomTables } from "../seating/room.ts";
import { hasTableNamed, unusedName, type TablePlan } from "../seating/tables.ts";
import type { Settings } from "../settings.ts";
import type { Context, Tournament } from "../state.ts";
import type { Create } from "./create.ts";

/** The same tables where they are free, and others that are free in place of the rest. */
function tablesAgain({ tables, settings }: Tournament, context: Context): TablePlan[] {
  const room = context.room?.() ?? [];
  const spare = spareRoomTables({ tables }, context);
  // Tables that opened as players arrived will do so again.
  const planned = tables.filter(({ roomTableId }) => roomTableId !== null || !settings.seating.opensTables);
  const places = planned.map((table) => {
    if (table.roomTableId === null) return undefined;
    return isLost(table, context) ? spare.shift() : room.find(({ id }) => id === table.roomTableId);
  });
  const taken = places.filter((place) => place !== undefined);
  const plans = planned.flatMap(({ name, seats, blockedSeats, roomTableId }, index): TablePlan[] => {
    const place = places[index];
    if (place) return [{ roomTableId: place.id, seats: Math.min(seats, place.seats) }];
    // A room table may since have been given the name of one of the night's own.
    return roomTableId === null && !hasTableNamed(taken, name)
      ? [{ name, seats, blockedSeats: [...blockedSeats] }]
      : [];
  });
  return plans.length === 0 && planned.length > 0 ? [{ name: unusedName("Extra", room) }] : plans;
}

/** A save holds its season's formula as its own. Kept, it would outlast a change of the season's rules. */
export function settingsAgain({ stage, settings }: Pick<Tournament, "stage" | "settings">): Settings {
  return stage === "imported" && settings.leagueIds.length > 0
    ? { ...settings, pointsFormula: null }
    : settings;
}

/** Another night like this one: its settings as they ended, with no start time and nobody in it. */
export function repeatOf(tournament: Tournament, context: Context): Omit<Create, "timeZone"> {
  const { name, templateId, currency, settings } = tournament;
  return {
    name,
    templateId,
    currency,
    base: { ...settingsAgain(tournament), startsAt: null },
    settings: { seating: { opensTables: settings.seating.opensTables } },
    tables: tablesAgain(tournament, context),
  };
}
