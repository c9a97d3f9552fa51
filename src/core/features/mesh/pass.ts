import type { MeshReport } from "#contract/core/mesh-admin.ts";
import { takeStep } from "./apply.ts";
import { checkDueRecords } from "./domains.ts";
import { NetbirdError } from "./netbird/client.ts";
import { readSnapshot } from "./netbird/snapshot.ts";
import { settlePlaces, spreadNews } from "./places.ts";
import { planOf, type Plan } from "./plan/index.ts";
import type { Step } from "./plan/step.ts";
import type { Made } from "./plan/things.ts";
import { newsOf, reportOf, waitingIn, type Faults } from "./report.ts";
import type { Scope } from "./settings.ts";
import { forget, isMember, PLACES, readStatus, recordThing, saveStatus, type Place } from "./store.ts";

/** Groups, then zones, then records is the longest chain. The rest is room for what changes meanwhile. */
const MOST_ROUNDS = 6;
const USUAL_CORE_PORTS = [8101, 4222];

export interface PassOptions {
  /** Which steps to take. */
  takes: (step: Step) => boolean;
  onStep?: (sentence: string, fault: string | null) => void;
}

/** A command has no listeners, and goes by what a worker last said. */
async function corePortsOf({ db, urls }: Scope): Promise<number[]> {
  if (!urls.link) return (await db.asPlatform(readStatus)).corePorts ?? USUAL_CORE_PORTS;
  return [new URL(urls.link).port || 443, new URL(urls.broker).port || 4222].map(Number);
}

async function look(scope: Scope, corePorts: number[]): Promise<[Plan, Map<string, string>]> {
  // Netbird first: a key that it lists then has its code in the database.
  const snapshot = await readSnapshot(scope.netbird);
  return scope.db.asPlatform(async (tx) => {
    const members = (await tx.rows<Place>(`${PLACES} ORDER BY slug`)).filter(isMember);
    const made = await tx.rows<Made>("SELECT * FROM mesh_things ORDER BY key");
    const codes = await tx.rows<{ keyName: string }>(
      "SELECT key_name FROM mesh_codes WHERE expires_at > now()",
    );
    const openKeys = codes.map(({ keyName }) => keyName);
    const plan = planOf({
      mark: scope.mark,
      settings: scope.settings,
      corePorts,
      members,
      made,
      openKeys,
      snapshot,
    });
    for (const thing of plan.settled) await recordThing(tx, thing);
    await forget(tx, plan.gone);
    return [plan, new Map(members.map(({ venueId, tag }) => [venueId, tag]))];
  });
}

/**
 * Plans, takes each step that waits for no other, and plans again until none is left. A step is tried once, and one
 * that Netbird refuses holds up only those that need it. `checkLock` throws if this worker has lost its turn.
 */
export async function runPass(
  scope: Scope,
  { takes, onStep }: PassOptions,
  checkLock: () => Promise<unknown>,
): Promise<MeshReport> {
  const { db } = scope;
  const tried = new Set<string>();
  const faults: Faults = new Map();
  await settlePlaces(scope);
  await checkDueRecords(scope);
  const corePorts = await corePortsOf(scope);

  async function take(step: Step, total: number): Promise<void> {
    await checkLock();
    await db.asPlatform((tx) =>
      tx.run("UPDATE mesh_status SET progress = $1", [{ done: tried.size, total }]),
    );
    tried.add(step.id);
    await takeStep(scope, step).catch((error: unknown) => {
      if (!(error instanceof NetbirdError) || error.isOutage) throw error;
      faults.set(step.id, error.message);
      scope.onError(error);
    });
    onStep?.(step.sentence, faults.get(step.id) ?? null);
  }

  try {
    await db.asPlatform((tx) => saveStatus(tx, { corePorts }));
    for (let round = 1; ; round++) {
      const [plan, tags] = await look(scope, corePorts);
      const left = plan.steps.filter((step) => takes(step) && !tried.has(step.id));
      const [due, total] = [left.filter(({ isLater }) => !isLater), tried.size + left.length];
      if (due.length > 0 && round <= MOST_ROUNDS) {
        for (const step of due) await take(step, total);
        continue;
      }
      const [report, waiting] = [reportOf(plan, faults), waitingIn(plan.steps).map(({ id }) => id)];
      await spreadNews(scope, newsOf(plan, faults, tags));
      await db.asPlatform((tx) => saveStatus(tx, { report, waiting, fault: null, progress: null }));
      return report;
    }
  } catch (error) {
    if (!(error instanceof NetbirdError)) throw error;
    await db.asPlatform((tx) => saveStatus(tx, { fault: error.message, progress: null }));
    // A venue that has just enrolled still hears that there is a mesh.
    await spreadNews(scope, () => undefined);
    throw error;
  }
}
