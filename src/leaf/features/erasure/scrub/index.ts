import type Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { mentionsOf, reachOf, type Mentions } from "#domain/players/mentions.ts";
import { shortName } from "#domain/players/public-name.ts";
import { blankPlayers, markNames } from "../../players/index.ts";
import { forgetGuesses } from "../../portal/index.ts";
import { playedBy } from "../played.ts";
import { about, IDS } from "../sql.ts";
import { dropOwnRows } from "./own-rows.ts";
import { forgetReplies, redactTexts } from "./texts.ts";
import { othersLike, tracesOf } from "./traces.ts";

/**
 * Takes these very records' personal data out of the rows of any database in today's format: the venue's, a backup
 * or one that is being restored. Call it in a transaction, and sweep the file afterwards. Returns what finds their
 * public names, for whatever is in memory.
 */
export function scrub(sqlite: Sqlite.Database, playerIds: string[]): Mentions {
  const db = drizzle({ client: sqlite });
  const { column } = about(sqlite, playerIds);
  const ids = column(`SELECT id FROM players WHERE id IN ${IDS} AND NOT is_erased`);
  if (ids.length === 0) return mentionsOf([]);
  const traces = tracesOf(sqlite, ids);
  const others = othersLike(sqlite, ids, traces);
  const played = playedBy(sqlite, ids);
  const reach = reachOf(traces, others);
  const shortNames = traces.names.flatMap((name) => (name.includes(" ") ? (shortName(name) ?? []) : []));
  const { nearby } = reachOf({ ...traces, nicknames: [...traces.nicknames, ...shortNames] }, others);

  // An import may have taken them for their id alone.
  const aliases = column(
    `SELECT substr(key, instr(key, ':') + 1) FROM history_links WHERE kind = 'player' AND id IN ${IDS}`,
  );
  sqlite
    .prepare("INSERT INTO erasure_searches SELECT ? FROM history_files WHERE length(packed) > 0 LIMIT 1")
    .run(JSON.stringify({ ...traces, contacts: [...traces.contacts, ...aliases] }));

  markNames(db, traces.names);
  forgetGuesses(db, traces.names);
  dropOwnRows(sqlite, ids, played);
  blankPlayers(db, ids);
  redactTexts(sqlite, reach, played);
  forgetReplies(sqlite, [...ids, ...played.entryIds], nearby);
  return nearby;
}
