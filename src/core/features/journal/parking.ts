import type { SyncedEvent } from "#contract/core/journal.ts";
import { EVENT_TYPES } from "#domain/tournament/evolve.ts";
import { currentVersion, kindOf } from "#leaf/platform/journal/upgrade.ts";

export type Shape = Pick<SyncedEvent, "stream" | "type" | "schemaVersion">;

/** An event from a newer Felt is stored like any other, but parked until Core is upgraded. */
export function isReadable({ stream, type, schemaVersion }: Shape): boolean {
  return (
    schemaVersion <= currentVersion(stream, type) &&
    (kindOf(stream) !== "tournament" || EVENT_TYPES.includes(type))
  );
}
