import * as z from "zod";
import { refuseMissing } from "#domain/refusal.ts";
import type { Command as OwnCommand } from "#domain/tournament/decide.ts";
import { lastEntries } from "#domain/tournament/entries/field.ts";
import { proposeBalance } from "#domain/tournament/seating/balance.ts";
import { nameSchema, validate } from "#domain/validation.ts";
import { checkedCommand } from "./commands.ts";
import { newNight } from "./create.ts";
import { actionIdOf, afterCommand, afterTime, nowMsOf, type Night } from "./night.ts";
import { refusing } from "./refusal.ts";
import { readSave, writeSave } from "./saves.ts";
import type { Command } from "./shapes.ts";
import { stateOf } from "./state.ts";
import type { Tournament, TournamentOptions, TournamentState } from "./types.ts";

const YEAR_MS = 365 * 24 * 60 * 60_000;
const passSchema = z.number().min(0).max(YEAR_MS);

function nextAdvice(night: Night): OwnCommand | undefined {
  const { redraw, tableToBreak, moves } = proposeBalance(night.tournament, nowMsOf(night));
  if (redraw) return { type: "redraw" };
  if (tableToBreak) return { type: "breakTable", tableId: tableToBreak.id };
  return moves[0] && { type: "acceptMove", moveId: moves[0].id };
}

function balanced(before: Night): Night {
  let night = before;
  for (let advice = nextAdvice(night); advice; advice = nextAdvice(night))
    night = afterCommand(night, advice);
  return night;
}

function tournamentAt(night: Night): Tournament {
  let state: TournamentState | undefined;
  const step = (work: () => Night): Tournament => tournamentAt(refusing(work, night.names));
  const run = (command: () => Command): Tournament =>
    step(() => afterCommand(night, checkedCommand(command())));
  const entryOf = (playerId: string): string =>
    lastEntries(night.tournament).get(playerId)?.id ?? refuseMissing("player");

  const tournament: Tournament = {
    get state() {
      return (state ??= stateOf(night));
    },
    actionId: actionIdOf(night),
    enter: (playerId, name) =>
      step(() => {
        const next = afterCommand(night, checkedCommand({ type: "enter", playerId }));
        if (name === undefined) return next;
        return { ...next, names: new Map(night.names).set(playerId, validate(nameSchema, name, "name")) };
      }),
    start: () => run(() => ({ type: "start" })),
    bust: (playerId, ...by) =>
      run(() => ({ type: "bust", busts: [{ entryId: entryOf(playerId), by: by.map(entryOf) }] })),
    rebuy: (playerId, stack) => run(() => ({ type: "rebuy", entryId: entryOf(playerId), stack })),
    addOn: (playerId) => run(() => ({ type: "addOn", entryId: entryOf(playerId) })),
    nextLevel: () => run(() => ({ type: "nextLevel" })),
    balance: () => step(() => balanced(night)),
    pass: (ms) => step(() => afterTime(night, validate(passSchema, ms, "ms"))),
    run: (command) => run(() => command),
    player: (id) =>
      refusing(
        () => tournament.state.players.find(({ playerId }) => playerId === id) ?? refuseMissing("player"),
      ),
    save: () => writeSave(night),
  };
  return tournament;
}

/** A new tournament, open for entries. */
export function createTournament(options: TournamentOptions = {}): Tournament {
  return tournamentAt(refusing(() => newNight(options)));
}

/** The tournament that `save()` wrote, in this release or an earlier one. No time has passed for it meanwhile. */
export function restoreTournament(saved: string): Tournament {
  return tournamentAt(refusing(() => readSave(saved)));
}
