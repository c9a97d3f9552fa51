import type { Hosted } from "./hosted.ts";
import { createChanges, type Changes } from "./journal/change.ts";
import { createJournalReader, type JournalReader } from "./journal/reader.ts";
import { createTopics, type Topics } from "./live/topics.ts";
import type { Machine } from "./machine.ts";
import { createOutbound, type Outbound } from "./outbound/index.ts";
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
}

export function createPlatform(
  db: Database,
  machine: Machine,
  onError: Platform["onError"],
  hosted: Hosted | null = null,
): Platform {
  const time = createSteadyTime(db, machine);
  return {
    db,
    machine,
    time,
    onError,
    hosted,
    outbound: hosted ? createOutbound("internet", hosted.network) : createOutbound(),
    topics: createTopics(time.nowMs, onError),
    changes: createChanges(db, machine, onError),
    journal: createJournalReader(db),
  };
}

export function instant(wallMs: number): string {
  return new Date(wallMs).toISOString();
}
