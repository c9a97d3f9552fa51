import Sqlite from "better-sqlite3";
import type { RestorePreview } from "#contract/restores.ts";
import { journalLengthOf } from "#leaf/platform/storage/backup/seal.ts";

const MAX_NAMES = 20;

/** What an admin is told of a backup before it is restored. */
export interface Holdings extends Pick<RestorePreview, "players" | "underWay" | "admins"> {
  /** Each epoch of its journal, oldest first. */
  epochs: { epoch: string; last: number }[];
}

export function holdingsOf(file: string): Holdings {
  const sqlite = new Sqlite(file, { readonly: true });
  const names = (from: string): string[] =>
    sqlite.prepare(`SELECT name FROM ${from} ORDER BY name LIMIT ${MAX_NAMES}`).pluck().all() as string[];
  try {
    return {
      players: sqlite
        .prepare("SELECT count(*) FROM players WHERE is_listed AND merged_into IS NULL")
        .pluck()
        .get() as number,
      underWay: names("tournaments WHERE stage = 'playing'"),
      admins: names("operators WHERE role = 'admin' AND NOT is_disabled"),
      epochs: sqlite
        .prepare<[], Holdings["epochs"][number]>(
          "SELECT epoch, max(position) AS last FROM journal GROUP BY epoch ORDER BY last",
        )
        .all(),
    };
  } finally {
    sqlite.close();
  }
}

/** The last position that both journals share. Two that agree on a position's epoch agree on all before it. */
function sharedLength(present: Sqlite.Database, epochs: Holdings["epochs"]): number {
  const epochAt = present.prepare("SELECT epoch FROM journal WHERE position = ?").pluck();
  let [low, high] = [0, epochs.at(-1)?.last ?? 0];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (epochAt.get(middle) === epochs.find(({ last }) => last >= middle)?.epoch) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function lostBy(present: Sqlite.Database, { epochs }: Holdings): RestorePreview["lost"] {
  const shared = sharedLength(present, epochs);
  const ask = (sql: string): unknown[] => present.prepare(sql).pluck().all(shared);
  const count = (from: string): number => ask(`SELECT count(*) FROM ${from}`)[0] as number;
  return {
    changes: journalLengthOf(present) - shared,
    receipts: count("receipts WHERE action_id IN (SELECT command_id FROM journal WHERE position > ?)"),
    players: count("journal WHERE position > ? AND type = 'created' AND stream LIKE 'player:%'"),
    tournaments: ask(
      `SELECT name FROM tournaments WHERE EXISTS (SELECT 1 FROM journal WHERE stream = 'tournament:' || id AND position > ?)
       ORDER BY created_position DESC LIMIT ${MAX_NAMES}`,
    ) as string[],
  };
}
