import type { Hosted } from "./hosted.ts";
import { createChanges, type Changes } from "./journal/change.ts";
import { createJournalReader, type JournalReader } from "./journal/reader.ts";
import { isLoopback } from "./lan.ts";
import { createTopics, type Topics } from "./live/topics.ts";
import type { Machine } from "./machine.ts";
import { createOutbound, type Outbound } from "./outbound/index.ts";
import { watchOutside, type Arrival, type IsInside } from "./outside.ts";
import { createSteadyTime, type SteadyTime } from "./steady-time.ts";
import type { Database } from "./storage/database.ts";

/** What every feature stands on. */
export interface Platform {
  db: Database;
  machine: Machine;
  time: SteadyTime;
  changes: Changes;
  journal: JournalReader;
  topics: Topics;
  onError: (error: unknown) => void;
  /** Null on a box. */
  hosted: Hosted | null;
  outbound: Outbound;
  isOutside: (arrival: Arrival) => boolean;
}

export function createPlatform(
  db: Database,
  machine: Machine,
  onError: Platform["onError"],
  hosted: Hosted | null = null,
  isInside?: IsInside,
): Platform {
  const time = createSteadyTime(db, machine);
  return {
    db,
    machine,
    time,
    onError,
    hosted,
    outbound: hosted ? createOutbound("internet", hosted.network) : createOutbound(),
    // A hosted venue's network is the data centre's.
    isOutside: watchOutside(hosted ? isLoopback : isInside),
    topics: createTopics(time.nowMs, onError),
    changes: createChanges(db, machine, onError),
    journal: createJournalReader(db),
  };
}

export function instant(wallMs: number): string {
  return new Date(wallMs).toISOString();
}
