import type Sqlite from "better-sqlite3";
import { seekerOf, type Traces } from "#domain/players/mentions.ts";
import { isFileAbout } from "../../history-imports/index.ts";
import { PERSONAL_TABLES } from "./texts.ts";

/** One piece of work. A heavy one may keep the desk waiting. */
export interface Step {
  isHeavy: boolean;
  take: () => void;
}

const LIGHT_FILE_BYTES = 100_000;
const LIGHT_PAGES = 256;
/** Copying more would need too much time and room. Only pictures and kept files come to so much. */
const MOST_PAGES = 65_536;
const SEARCH = "player_search";

function* fileSearches(sqlite: Sqlite.Database): Generator<Step> {
  const searches = sqlite.prepare<[], string>("SELECT traces FROM erasure_searches").pluck().all();
  if (searches.length === 0) return;
  const seekers = searches.map((traces) => seekerOf(JSON.parse(traces) as Traces));
  const read = sqlite.prepare<[string], Buffer>("SELECT packed FROM history_files WHERE digest = ?").pluck();
  const drop = sqlite.prepare("UPDATE history_files SET packed = x'' WHERE digest = ?");
  const files = sqlite.prepare<[], [string, number]>(
    "SELECT digest, length(packed) FROM history_files WHERE length(packed) > 0",
  );
  for (const [digest, bytes] of files.raw().all()) {
    yield {
      isHeavy: bytes > LIGHT_FILE_BYTES,
      take() {
        const packed = read.get(digest);
        if (packed && isFileAbout(packed, (text) => seekers.some((isIn) => isIn(text)))) drop.run(digest);
      },
    };
  }
  yield { isHeavy: false, take: () => sqlite.exec("DELETE FROM erasure_searches") };
}

function withoutForeignKeys(sqlite: Sqlite.Database, sql: string): void {
  const before = sqlite.pragma("foreign_keys", { simple: true }) as number;
  sqlite.pragma("foreign_keys = OFF");
  try {
    sqlite.transaction(() => sqlite.exec(sql)).immediate();
  } finally {
    sqlite.pragma(`foreign_keys = ${before}`);
  }
}

/**
 * `secure_delete` wipes a row where it is, but not the old copies that SQLite leaves in a page's unused middle when it
 * moves rows between pages. Emptying a table wipes all of its pages. VACUUM would too, but it copies the videos.
 */
function repack(sqlite: Sqlite.Database, table: string): void {
  withoutForeignKeys(
    sqlite,
    `CREATE TABLE repacking AS SELECT * FROM ${table} NOT INDEXED;
     DELETE FROM ${table};
     INSERT INTO ${table} SELECT * FROM repacking;
     DROP TABLE repacking;`,
  );
}

function repackSearch(sqlite: Sqlite.Database): void {
  const making = sqlite.prepare<[string], string>("SELECT sql FROM sqlite_schema WHERE name = ?").pluck();
  withoutForeignKeys(
    sqlite,
    `CREATE TABLE repacking AS SELECT rowid AS serial, terms FROM ${SEARCH};
     DROP TABLE ${SEARCH};
     ${making.get(SEARCH) ?? ""};
     INSERT INTO ${SEARCH} (${SEARCH}, rank) VALUES ('secure-delete', 1);
     INSERT INTO ${SEARCH} (rowid, terms) SELECT * FROM repacking;
     DROP TABLE repacking;`,
  );
}

/** What is left to do to a database's file once its rows are scrubbed. Take no step inside a transaction. */
export function* stepsToSweep(sqlite: Sqlite.Database): Generator<Step> {
  const counting = sqlite
    .prepare("SELECT count(*) FROM (SELECT 1 FROM dbstat WHERE name = ? LIMIT ?)")
    .pluck();
  const isOver = (table: string, pages: number): boolean =>
    (counting.get(table, pages + 1) as number) > pages;

  yield* fileSearches(sqlite);
  for (const table of PERSONAL_TABLES)
    yield {
      isHeavy: isOver(table, LIGHT_PAGES),
      take: () => isOver(table, MOST_PAGES) || repack(sqlite, table),
    };
  yield { isHeavy: isOver(`${SEARCH}_content`, LIGHT_PAGES / 4), take: () => repackSearch(sqlite) };
}
