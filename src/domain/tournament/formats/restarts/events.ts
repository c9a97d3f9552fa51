import type { Anchor } from "../../clock/arithmetic.ts";
import type { RestartCause } from "../../chips/state.ts";
import { noted, type Correction } from "../../corrections/correction.ts";
import type { Layout, Restart, Table, Tournament } from "../../state.ts";

/** What every event that starts play afresh records. */
export interface Restarted {
  actionId: string;
  layout: Layout;
  /** Where the clock stood, for an undo to put back. */
  clockBefore: Anchor;
  chipChange: number;
}

export interface Rewound extends Correction {
  layout: Layout;
  chipChange: number;
}

function withOnlyOpen(all: readonly Table[], open: readonly Table[]): Table[] {
  const byId = new Map(all.map((table) => [table.id, { ...table, isOpen: false }]));
  for (const table of open) byId.set(table.id, table);
  return [...byId.values()];
}

function laidOut(tournament: Tournament, layout: Layout, seatedBy: string): Partial<Tournament> {
  const { stage, registration, clock } = layout;
  const places = new Map(layout.places.map((place) => [place.id, place]));
  return {
    ...{ stage, registration, clock },
    tables: withOnlyOpen(tournament.tables, layout.tables),
    entries: tournament.entries.map((entry) =>
      places.has(entry.id) ? { ...entry, ...places.get(entry.id), seatedBy } : entry,
    ),
    ...{ interruption: null, pauseReason: null, shotClock: null, lastClockMove: null },
    ...{ handForHand: null, headCount: null, dismissals: [], absences: [] },
  };
}

export function restarted(
  tournament: Tournament,
  { actionId, layout, clockBefore, chipChange }: Restarted,
  kind: Restart["kind"],
  cause: RestartCause,
): Partial<Tournament> {
  const { stage, registration, tables, entries, hands, sales, penalties, reseatings } = tournament;
  const chipAdjustments = [
    ...tournament.chipAdjustments,
    ...(chipChange === 0 ? [] : [{ actionId, cause, chips: chipChange, coloredUp: null }]),
  ];
  const changing = new Set(layout.places.map(({ id }) => id));
  const restart: Restart = {
    actionId,
    kind,
    elapsedMs: layout.clock.elapsedMs,
    settled: {
      entries: entries.length,
      hands: hands.length,
      sales: sales.length,
      chipAdjustments: chipAdjustments.length,
      penalties: penalties.length,
      reseatings: reseatings.length,
    },
    before: {
      stage: stage as Layout["stage"],
      registration,
      clock: clockBefore,
      tables: tables.filter(({ isOpen }) => isOpen),
      places: entries
        .filter(({ id }) => changing.has(id))
        .map(({ id, status, seat, count, isThrough = false }) => ({ id, status, seat, count, isThrough })),
    },
  };
  return {
    ...laidOut(tournament, layout, actionId),
    chipAdjustments,
    restarts: [...tournament.restarts, restart],
  };
}

export function rewound(tournament: Tournament, event: Rewound): Partial<Tournament> {
  const { restarts, reseatings, chipAdjustments } = tournament;
  return {
    ...noted(tournament, event),
    ...laidOut(tournament, event.layout, event.actionId),
    restarts: restarts.slice(0, -1),
    reseatings: reseatings.slice(0, restarts.at(-1)?.settled.reseatings),
    chipAdjustments: chipAdjustments.filter(({ actionId }) => actionId !== event.undoes),
  };
}
