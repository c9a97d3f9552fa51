import { sumOf } from "../../../lists.ts";
import { refuse } from "../../../refusal.ts";
import { durationMsAt, playPosition, type Anchor } from "../../clock/arithmetic.ts";
import { readClock } from "../../clock/reading.ts";
import type { TournamentEvent } from "../../evolve.ts";
import { edit } from "../../lifecycle/edit.ts";
import { requireUnfinished } from "../../lifecycle/stage.ts";
import { finalTableSize } from "../../seating/redraw-due.ts";
import { isLost } from "../../seating/room.ts";
import type { Context, Restart, Table, Tournament } from "../../state.ts";
import { dealEvenly } from "../restarts/deal.ts";
import { freshClock, seatGroups } from "../restarts/draw.ts";
import { rewind } from "../restarts/rewind.ts";
import {
  currentDay,
  flightCount,
  hasFlightsLeft,
  isFlightOn,
  labelOf,
  requireDays,
  stacksForward,
} from "./days.ts";
import { dayDraw, type DayEvent } from "./events.ts";

function requireClosed(tournament: Tournament): void {
  requireDays(tournament);
  requireUnfinished(tournament);
  const { stop, close } = currentDay(tournament);
  if (close) return;
  const [day, { days, stage }] = [`Day ${labelOf(tournament)}`, tournament];
  if (stage === "registration") {
    const ways =
      days.length > 1 ? "Play it, or undo its opening and take it off in the settings" : "Play it first";
    refuse("day_not_closed", `${day} has not started. ${ways}.`);
  }
  refuse("day_not_closed", `${day} is still ${stop ? "bagging" : "playing"}. Close it first.`);
}

/** Those that the director laid out, where they are free. Tables that opened as players came will do so again. */
function tablesAgain({ tables, settings }: Tournament, context: Context): Table[] {
  return (settings.seating.opensTables ? [] : tables)
    .filter((table) => !isLost(table, context))
    .map((table) => ({ ...table, isOpen: true, isHeldOpen: false, button: null, blinds: null }));
}

export interface OpenFlight {
  startsAt?: string | null | undefined;
}

/** The desk opens again, and the clock waits at the first level. */
export function openFlight(
  tournament: Tournament,
  { startsAt = null }: OpenFlight,
  context: Context,
): TournamentEvent[] {
  requireClosed(tournament);
  if (!hasFlightsLeft(tournament))
    refuse(
      "no_flights_left",
      "Every flight has been played. Draw the next day, or add a flight in the settings.",
    );
  const clockBefore = readClock(tournament, context.nowMs);
  const clock: Anchor = { ...freshClock(tournament, clockBefore), state: "idle", elapsedMs: 0 };
  return [
    ...edit(tournament, { settings: { startsAt } }, context),
    {
      type: "flightOpened",
      actionId: context.actionId,
      label: labelOf(tournament, tournament.days.length),
      layout: {
        stage: "registration",
        registration: "scheduled",
        clock,
        tables: tablesAgain(tournament, context),
        places: [],
      },
      clockBefore,
      chipChange: 0,
    },
  ];
}

/** The earliest point at which a flight stopped, or where the last day did. A break is skipped. */
export function resumesFrom(tournament: Tournament): Anchor | null {
  const { days, settings } = tournament;
  const [earliest] = (isFlightOn(tournament) ? days : days.slice(-1))
    .flatMap(({ stop }) => stop?.clock ?? [])
    .sort((a, b) => a.position - b.position || b.remainingMs - a.remainingMs);
  if (!earliest) return null;
  const position = Math.min(playPosition(settings.levels, earliest.position), settings.levels.length);
  const wholeMs = durationMsAt(settings.levels, position);
  const remainingMs = position === earliest.position ? Math.min(earliest.remainingMs, wholeMs) : wholeMs;
  return { ...earliest, position, remainingMs, extraBreakMs: 0 };
}

/** Everyone who is through draws a seat, and gets their stack. The clock waits for the director. */
export function drawDay(tournament: Tournament, _: object, context: Context): DayEvent[] {
  requireClosed(tournament);
  const { days, settings, chipsInPlay, undoneDraws } = tournament;
  const label = labelOf(tournament, days.length);
  if (days.length < flightCount(tournament))
    refuse("flights_left", `Day ${label} has yet to be played. Open it, or take it off in the settings.`);
  const forward = stacksForward(tournament, days.length - 1);
  if (forward.size < 2)
    refuse(
      "too_few_players",
      "It takes two players to draw. Add a flight in the settings, or cancel the tournament.",
    );
  const { seatsPerTable } = settings.seating;
  const finalists = finalTableSize({ settings, tables: [{ isOpen: true, seats: seatsPerTable }] });
  const count = forward.size <= finalists ? 1 : Math.ceil(forward.size / seatsPerTable);
  const groups = dealEvenly([...forward.keys()], count, context.random);
  const { tables, seats } = seatGroups(tournament, groups, seatsPerTable, context);
  const clockBefore = readClock(tournament, context.nowMs);
  return [
    {
      type: "dayDrawn",
      actionId: context.actionId,
      label,
      earlierDraws: undoneDraws.filter((draw) => draw === dayDraw(label)).length,
      layout: {
        ...{ stage: "playing", registration: "closed", tables },
        clock: { ...(resumesFrom(tournament) ?? clockBefore), serverTimeMs: clockBefore.serverTimeMs },
        places: [...forward].map(([id, { stack }]) => ({
          ...{ id, status: "active", seat: seats.get(id) ?? null },
          count: { stack, atMs: context.wallMs },
        })),
      },
      clockBefore,
      chipChange: sumOf(forward.values(), ({ stack }) => stack) - chipsInPlay,
    },
  ];
}

/** For the opening of a flight or the draw of a day. */
export function undoDay(tournament: Tournament, restart: Restart, context: Context): DayEvent[] {
  const [label, { stop }] = [labelOf(tournament), currentDay(tournament)];
  if (stop)
    refuse("undo_blocked", `Day ${label} has since stopped. Undo that first.`, { blockedBy: stop.actionId });
  return [{ type: "dayUndone", label, ...rewind(tournament, restart, context) }];
}
