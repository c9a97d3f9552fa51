import { createFaults, type Faults } from "../faults.ts";
import type { Machine } from "../machine.ts";
import { isDamage, isDiskFull } from "../plain-error.ts";
import { damagedVenue } from "../storage/data-folder.ts";
import type { Disk } from "../storage/disk.ts";
import { problemFor } from "./problem.ts";

export interface FaultWatch {
  faults: Faults;
  /** For work that has no caller to answer. A fault that repeats is logged once a minute. */
  onError: (error: unknown) => void;
  /** For what a request was answered with. */
  noteError: (error: unknown, route: string) => void;
}

/** Keeps what goes wrong inside Felt, and tells the disk's watcher of a write that found no room. */
export function watchFaults(
  machine: Machine,
  disk: Disk,
  dataDir: string,
  log: (error: unknown) => void,
): FaultWatch {
  const faults = createFaults(machine);

  return {
    faults,
    noteError(error, route) {
      if (isDiskFull(error)) disk.noteFull();
      else if (problemFor(error).status === 500 && faults.note(error, route) && isDamage(error))
        log(damagedVenue(dataDir));
    },
    onError(error) {
      if (isDiskFull(error)) disk.noteFull();
      if (faults.note(error)) log(isDamage(error) ? damagedVenue(dataDir) : error);
    },
  };
}
