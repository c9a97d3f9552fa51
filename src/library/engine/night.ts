// The rules, with what a venue would give them: time, ids and draws.
import { seededRandom, type Random } from "#domain/random.ts";
import { dealTable } from "#domain/tournament/deals/strike.ts";
import { decide, type Command } from "#domain/tournament/decide.ts";
import type { TournamentEvent } from "#domain/tournament/evolve.ts";
import { brokenInvariants } from "#domain/tournament/invariants.ts";
import type { Created } from "#domain/tournament/lifecycle/events.ts";
import type { Context, Tournament } from "#domain/tournament/state.ts";

/** Newest first, so that a step shares all that went before it. */
export interface Log {
  events: readonly (Created | TournamentEvent)[];
  earlier: Log | null;
}

export interface World {
  seed: number | null;
  madeAtMs: number;
  passedMs: number;
  /** How many commands have been accepted. The passing of time is none. */
  commands: number;
}

export interface Night extends World {
  tournament: Tournament;
  log: Log;
  names: ReadonlyMap<string, string>;
}

/** 53 random bits, so that no number is noticeably likelier than another. */
const unforeseeable: Random = (below) => {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return Math.floor((((high >>> 11) * 2 ** 32 + low) / 2 ** 53) * below);
};

export const nowMsOf = ({ passedMs }: World): number => Math.floor(passedMs);

export const actionIdOf = ({ commands }: World): string => (commands === 0 ? "" : `a${commands}`);

/** Draws follow from the seed and the count of commands alone, so it does not matter how often time was passed. */
export function contextOf(world: World, actionId: string): Context {
  const { seed, commands, madeAtMs } = world;
  let ids = 0;
  return {
    actionId,
    nowMs: nowMsOf(world),
    wallMs: madeAtMs + nowMsOf(world),
    newId: () => `${actionId}.${++ids}`,
    random:
      seed === null
        ? unforeseeable
        : seededRandom(seededRandom(seed)(2 ** 32) ^ Math.imul(commands, 0x9e3779b9)),
  };
}

function decided(night: Night, command: Command, actionId: string): Night {
  const decision = decide(night.tournament, command, contextOf(night, actionId));
  if ("refusal" in decision) throw decision.refusal;
  const { events, tournament } = decision;
  if (events.length === 0) return night;
  const broken = brokenInvariants(tournament);
  if (broken.length > 0) throw new Error(`${command.type} would break ${broken.join(", ")}`);
  return { ...night, tournament, log: { events, earlier: night.log } };
}

export function afterCommand(before: Night, command: Command): Night {
  const night = { ...before, commands: before.commands + 1 };
  // At a venue the basis shows that nothing changed while a deal was talked over. A value cannot change.
  const whole =
    command.type === "strikeDeal"
      ? { ...command, basis: dealTable(night.tournament, nowMsOf(night)).basis }
      : command;
  return decided(night, whole, actionIdOf(night));
}

export function afterTime(before: Night, ms: number): Night {
  const night = { ...before, passedMs: before.passedMs + ms };
  return decided(night, { type: "settle" }, `t${night.commands}-${nowMsOf(night)}`);
}
