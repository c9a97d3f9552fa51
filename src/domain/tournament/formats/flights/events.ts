import type { Transfer } from "../../../money/ledger.ts";
import type { Chips } from "../../../money/money.ts";
import { noted, type Correction } from "../../corrections/correction.ts";
import type { SideAward } from "../../pool/state.ts";
import type { Evolvers, Tournament } from "../../state.ts";
import { restarted, rewound, type Restarted, type Rewound } from "../restarts/events.ts";
import { newDay, type Day, type Stop } from "../state.ts";

interface Closed extends Restarted, Pick<Day, "bags"> {
  close: NonNullable<Day["close"]>;
  awards: readonly SideAward[];
  transfers: readonly Transfer[];
}

interface BagCounted {
  /** The day's index. */
  day: number;
  entryId: string;
  before: Chips | null;
  stack: Chips | null;
  /** Where the next day has been drawn: its action, and the stack that this changes there. */
  carried: { drawId: string; entryId: string; before: Chips; stack: Chips } | null;
  chipChange: number;
}

export type DayEvent = { label: string } & (
  | ({ type: "dayStopped" } & Stop)
  | ({ type: "stopUndone"; playsOn: boolean } & Correction)
  | { type: "stopArmed" }
  | ({ type: "bagCounted" } & BagCounted)
  | ({ type: "dayClosed" } & Closed)
  | ({ type: "closeUndone"; transfers: readonly Transfer[] } & Rewound)
  | ({ type: "flightOpened" } & Restarted)
  | ({ type: "dayDrawn"; earlierDraws: number } & Restarted)
  | ({ type: "dayUndone" } & Rewound)
);

export const dayDraw = (label: string): string => `day-${label}`;

function withDay(
  { days }: Tournament,
  change: Partial<Day>,
  index = days.length - 1,
): Pick<Tournament, "days"> {
  return { days: days.with(index, { ...(days[index] as Day), ...change }) };
}

const withNewDay = ({ days, entries, hands }: Tournament): Pick<Tournament, "days"> => ({
  days: [...days, newDay(entries.length, hands.length)],
});

function carriedOn(tournament: Tournament, { carried, chipChange }: BagCounted): Partial<Tournament> {
  if (!carried) return {};
  return {
    chipAdjustments: tournament.chipAdjustments.map((each) =>
      each.actionId === carried.drawId ? { ...each, chips: each.chips + chipChange } : each,
    ),
    entries: tournament.entries.map((entry) =>
      entry.id === carried.entryId && entry.count?.stack === carried.before
        ? { ...entry, count: { ...entry.count, stack: carried.stack } }
        : entry,
    ),
  };
}

export const dayEvolvers: Evolvers<DayEvent> = {
  dayStopped: (tournament, { actionId, clock, lastHands, wasRegistration }) => ({
    ...withDay(tournament, { stop: { actionId, clock, lastHands, wasRegistration } }),
    ...{ clock, registration: "closed", pauseReason: "chipCount" },
    ...{ interruption: null, handForHand: null, lastClockMove: null },
  }),
  stopUndone: (tournament, event) => ({
    ...noted(tournament, event),
    ...withDay(tournament, { stop: null, playsOn: event.playsOn, bags: {} }),
    registration: tournament.days.at(-1)?.stop?.wasRegistration ?? "closed",
    pauseReason: null,
  }),
  stopArmed: (tournament) => withDay(tournament, { playsOn: false }),
  bagCounted(tournament, event) {
    const { day, entryId, stack } = event;
    const others = Object.entries(tournament.days[day]?.bags ?? {}).filter(([id]) => id !== entryId);
    const bags = Object.fromEntries(stack === null ? others : [...others, [entryId, stack]]);
    return { ...withDay(tournament, { bags }, day), ...carriedOn(tournament, event) };
  },
  dayClosed: (tournament, event) => ({
    ...restarted(tournament, event, "close", "bagged"),
    ...withDay(tournament, { bags: event.bags, close: event.close }),
    sideAwards: [...tournament.sideAwards, ...event.awards],
  }),
  closeUndone: (tournament, event) => ({
    ...rewound(tournament, event),
    ...withDay(tournament, { close: null }),
    sideAwards: tournament.sideAwards.filter(({ actionId }) => actionId !== event.undoes),
    pauseReason: "chipCount",
  }),
  flightOpened: (tournament, event) => ({
    ...restarted(tournament, event, "flight", "carriedForward"),
    ...withNewDay(tournament),
  }),
  dayDrawn: (tournament, event) => ({
    ...restarted(tournament, event, "day", "carriedForward"),
    ...withNewDay(tournament),
    pauseReason: "seating",
  }),
  dayUndone: (tournament, event) => ({
    ...rewound(tournament, event),
    days: tournament.days.slice(0, -1),
    undoneDraws: [...tournament.undoneDraws, dayDraw(event.label)],
  }),
};
