import type { TournamentEvent } from "../evolve.ts";
import { isOver } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import { countBag } from "./flights/bags.ts";
import { closeDay } from "./flights/close.ts";
import { drawDay, openFlight } from "./flights/open.ts";
import { flightSteps } from "./flights/steps.ts";
import { stopDay } from "./flights/stop.ts";
import { settledGuards } from "./restarts/settled.ts";
import { drawRound } from "./rounds/draw.ts";
import { roundSteps } from "./rounds/steps.ts";
import { cashTicket } from "./satellite/tickets.ts";
import type { FormatKind } from "./settings.ts";
import { sitAndGoSteps } from "./sit-and-go.ts";
import type { Guards, Steps } from "./steps.ts";

export const formatCommands = { drawRound, stopDay, countBag, closeDay, openFlight, drawDay, cashTicket };

const steps: Record<FormatKind, Steps> = {
  regular: {},
  sitAndGo: sitAndGoSteps,
  headsUp: roundSteps,
  shootout: roundSteps,
  satellite: {},
  multiFlight: flightSteps,
};

// Once a tournament is over, that is the reason to give.
const stepsOf = (tournament: Tournament): Steps =>
  isOver(tournament) ? {} : steps[tournament.settings.format.kind];

/** Refuses a command that does not fit the format, or gives what the format does ahead of it. */
export function beforeCommand(
  tournament: Tournament,
  command: { type: string },
  context: Context,
): TournamentEvent[] {
  const { guards, before } = stepsOf(tournament);
  for (const each of [settledGuards as Guards, guards])
    each?.[command.type]?.(tournament, command as never, context);
  return before?.[command.type]?.(tournament, command as never, context) ?? [];
}

export function afterCommand(tournament: Tournament, context: Context): TournamentEvent[] {
  return stepsOf(tournament).after?.(tournament, context) ?? [];
}
