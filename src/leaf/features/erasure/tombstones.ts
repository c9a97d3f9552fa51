import type Sqlite from "better-sqlite3";
import { scrub } from "./scrub/index.ts";
import { stepsToSweep } from "./scrub/sweep-file.ts";
import { about, IDS } from "./sql.ts";

/** What one database hands to another, so that those who were erased in it are erased there too. */
export interface Tombstones {
  players: { id: string; atMs: number }[];
  marks: string[];
}

export function tombstonesIn(sqlite: Sqlite.Database): Tombstones {
  const { rows, column } = about(sqlite, []);
  return {
    players: rows("SELECT player_id AS id, at_ms AS atMs FROM erasures"),
    marks: column("SELECT mark FROM erased_names"),
  };
}

/** Whether anything of theirs may be in this file. */
export function holdsErased(sqlite: Sqlite.Database, { players }: Tombstones): boolean {
  const { column } = about(
    sqlite,
    players.map(({ id }) => id),
  );
  const left = column(
    `SELECT id FROM players WHERE id IN ${IDS} AND NOT is_erased
     UNION ALL SELECT player_id FROM erasures WHERE stage = 'erased'`,
  );
  return left.length > 0;
}

/** For a database that no venue has open: erases everyone whom its own tombstones or these name. */
export function eraseIn(sqlite: Sqlite.Database, { players, marks }: Tombstones): void {
  const { column, run } = about(sqlite, marks);
  const bury = sqlite.prepare("INSERT OR IGNORE INTO erasures VALUES (:id, :atMs, 'carried')");
  sqlite.transaction(() => {
    for (const player of players) bury.run(player);
    run(`INSERT OR IGNORE INTO erased_names SELECT * FROM ${IDS}`);
    const found = column("SELECT id FROM erasures JOIN players ON id = player_id WHERE NOT is_erased");
    scrub(sqlite, found);
    about(sqlite, found).run(`UPDATE erasures SET stage = 'erased' WHERE player_id IN ${IDS}`);
  })();
  if (column("SELECT player_id FROM erasures WHERE stage = 'erased'").length === 0) return;
  for (const { take } of stepsToSweep(sqlite)) take();
  run("UPDATE erasures SET stage = 'carried' WHERE stage = 'erased'");
}
