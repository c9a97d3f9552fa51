import type { MeshReport, MeshState } from "#contract/core/mesh-admin.ts";
import { hashOf } from "../../platform/secrets.ts";
import type { News } from "./places.ts";
import type { Plan } from "./plan/index.ts";
import type { Sighting } from "./plan/sightings.ts";
import type { Step } from "./plan/step.ts";
import type { Place } from "./store.ts";

/** Why steps failed, by their ids. */
export type Faults = Map<string, string>;

export const waitingIn = (steps: Step[]): Step[] => steps.filter(({ reason }) => reason !== "change");

export function reportOf({ steps, warnings, coreMachines }: Plan, faults: Faults): MeshReport {
  const waiting = waitingIn(steps);
  return {
    at: new Date().toISOString(),
    planId: hashOf(JSON.stringify(waiting.map(({ id, sentence }) => [id, sentence]))),
    steps: steps.map(({ id, sentence, reason }) => ({ sentence, reason, fault: faults.get(id) ?? null })),
    warnings,
    coreMachines: coreMachines.map(({ name, ip, connected }) => ({
      name,
      address: ip,
      isConnected: connected,
    })),
  };
}

function stateOf(sighting: Sighting | undefined, steps: Step[]): MeshState {
  if (!sighting) return steps.length > 0 ? "withdrawing" : "withdrawn";
  if (steps.some(({ reason }) => reason === "drift")) return "drifted";
  if (!sighting.isReady) return "preparing";
  if (!sighting.box) return "ready";
  return sighting.box.isConnected ? "connected" : "away";
}

/** `tags` are those of the members that the plan was made for. */
export function newsOf(plan: Plan, faults: Faults, tags: Map<string, string>): (place: Place) => News {
  const stepsOf = new Map<string | null, Step[]>();
  for (const step of plan.steps) stepsOf.set(step.ownerId, [...(stepsOf.get(step.ownerId) ?? []), step]);
  return ({ venueId }) => {
    const [sighting, steps] = [plan.sightings.get(venueId), stepsOf.get(venueId) ?? []];
    const failed = steps.find(({ id }) => faults.has(id));
    const clash = plan.clashes.find(({ ownerId }) => ownerId === venueId);
    const fault = failed
      ? `${failed.sentence}. ${faults.get(failed.id) ?? ""}`
      : clash && `Core cannot make ${clash.title}: Netbird has someone else's for that name.`;
    return {
      tag: tags.get(venueId) ?? null,
      sighting: { ...sighting, fault: fault ?? null },
      state: fault ? "trouble" : stateOf(sighting, steps),
    };
  };
}
