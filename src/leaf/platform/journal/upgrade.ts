import { PlainError } from "../plain-error.ts";

type Payload = Record<string, unknown>;

/** For each `kind.type`, the steps that take a payload from version 1 to 2, 2 to 3, and so on. */
export type Upgrades = Record<string, ((payload: Payload) => Payload)[] | undefined>;

/** Stored events are never rewritten: a change of shape adds a step here, and they are upgraded on reading. */
export const UPGRADES: Upgrades = {};

export function kindOf(stream: string): string {
  return stream.slice(0, stream.indexOf(":"));
}

export function currentVersion(stream: string, type: string, upgrades = UPGRADES): number {
  return 1 + (upgrades[`${kindOf(stream)}.${type}`]?.length ?? 0);
}

export function upgrade(
  row: { stream: string; type: string; schemaVersion: number; payload: Payload },
  upgrades = UPGRADES,
): Payload {
  const steps = upgrades[`${kindOf(row.stream)}.${row.type}`] ?? [];
  if (row.schemaVersion > steps.length + 1)
    throw new PlainError("This data is from a newer version of Felt; upgrade Felt to open it.");
  return steps.slice(row.schemaVersion - 1).reduce((payload, step) => step(payload), row.payload);
}
