import type { MeshWarning } from "#contract/core/mesh-admin.ts";
import type { Peer } from "../netbird/snapshot.ts";
import type { Facts } from "./facts.ts";
import { machinesIn } from "./machines.ts";
import { removalsOf } from "./removals.ts";
import { sightingsOf, type Sighting } from "./sightings.ts";
import type { Step } from "./step.ts";
import { ledgerOf, type Made } from "./things.ts";
import { wantedOf, type Wanted } from "./wanted.ts";
import { warningsOf } from "./warnings.ts";
import { settingsOf, validationsOf, writesOf } from "./writes.ts";

export interface Plan {
  /** In the order in which they are taken. */
  steps: Step[];
  warnings: MeshWarning[];
  clashes: Wanted[];
  /** For Core's own record: what is found to be done, and the keys of what is found to be gone. */
  settled: Made[];
  gone: string[];
  /** By venue. */
  sightings: Map<string, Sighting>;
  coreMachines: Peer[];
}

/** Pure: it reads and changes nothing. */
export function planOf(facts: Facts): Plan {
  const ledger = ledgerOf(facts.snapshot, facts.made);
  const machines = machinesIn(facts, ledger);
  const wanted = wantedOf(facts, ledger, machines);
  const wantedKeys = new Set(wanted.map(({ key }) => key));
  const unwanted = facts.made.filter(({ key }) => !wantedKeys.has(key));

  const keys = [...wantedKeys, ...unwanted.map(({ key }) => key)];
  const own = new Set(keys.map(ledger.find));
  const strangers = ledger.things.filter((thing) => !own.has(thing));

  const { steps, settled, clashes } = writesOf(wanted, ledger, strangers);
  const { first, last } = removalsOf(facts, unwanted, ledger, machines);
  return {
    steps: [...settingsOf(facts), ...first, ...steps, ...validationsOf(facts, wanted, ledger), ...last],
    warnings: warningsOf(facts, { ledger, machines, keys, strangers, clashes }),
    ...{ clashes, settled, coreMachines: machines.core },
    gone: unwanted.map(({ key }) => key).filter((key) => !ledger.find(key)),
    sightings: sightingsOf(facts, ledger, machines),
  };
}
