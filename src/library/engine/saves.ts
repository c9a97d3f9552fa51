import * as z from "zod";
import { refuse } from "#domain/refusal.ts";
import { replay, type History } from "#domain/tournament/evolve.ts";
import { brokenInvariants } from "#domain/tournament/invariants.ts";
import type { Log, Night } from "./night.ts";

/** Format 1 holds every event in its first version. When an event changes shape, reading must upgrade it. */
const FORMAT = 1;

const saveSchema = z.object({
  seed: z.int().nullable(),
  madeAtMs: z.int(),
  passedMs: z.number().min(0),
  commands: z.int().min(0),
  names: z.array(z.tuple([z.string(), z.string()])),
  events: z.array(z.looseObject({ type: z.string() })),
});

export function writeSave({ tournament: _, log, names, ...world }: Night): string {
  const steps: Log["events"][] = [];
  for (let step: Log | null = log; step; step = step.earlier) steps.push(step.events);
  return JSON.stringify({ feltEngine: FORMAT, ...world, names: [...names], events: steps.reverse().flat() });
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch {
    refuse("not_a_save", "This is not a saved tournament, or it is damaged.");
  }
}

export function readSave(text: string): Night {
  const { feltEngine, ...rest } = orDamaged(() =>
    z.looseObject({ feltEngine: z.int() }).parse(JSON.parse(text.trim())),
  );
  if (feltEngine > FORMAT) refuse("newer_save", "A newer version of Felt saved this. Upgrade to open it.");
  return orDamaged(() => {
    const { names, events, ...world } = saveSchema.parse(rest);
    const history = events as unknown as History;
    const tournament = replay(history);
    if (brokenInvariants(tournament).length > 0) throw new RangeError("The books do not balance");
    return { ...world, tournament, names: new Map(names), log: { events: history, earlier: null } };
  });
}
