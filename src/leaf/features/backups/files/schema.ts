import Sqlite from "better-sqlite3";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { MANIFEST_TABLE } from "#leaf/platform/storage/backup/seal.ts";
import { applyMigrations, formatOf, MIGRATIONS } from "#leaf/platform/storage/migrations.ts";
import { checkHeader } from "./header.ts";

/** The seal's table is dropped before use, and `ANALYZE` keeps its figures in tables of SQLite's own. */
const definitionsIn = (sqlite: Sqlite.Database): string =>
  sqlite
    .prepare(
      `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL
        AND NOT (name = ? AND sql GLOB 'CREATE TABLE * (digest TEXT NOT NULL, manifest TEXT NOT NULL) STRICT' AND length(sql) < 100)
        AND sql NOT IN ('CREATE TABLE sqlite_stat1(tbl,idx,stat)', 'CREATE TABLE sqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)')
        ORDER BY name`,
    )
    .pluck()
    .all(MANIFEST_TABLE)
    .join("\n");

/**
 * A trigger or a view is a program, which SQLite would run for as long as it liked in a process that other venues
 * share. So a hosted venue takes only a file whose tables are exactly Felt's, and asks before it reads any of them.
 */
export function requireFeltSchema(file: string, subject: string): void {
  checkHeader(file, subject);
  const [sqlite, model] = [new Sqlite(file), new Sqlite(":memory:")];
  let isSame: boolean;
  try {
    applyMigrations(model, MIGRATIONS.slice(0, formatOf(sqlite)));
    isSame = definitionsIn(sqlite) === definitionsIn(model);
  } catch {
    throw new PlainError(`${subject} is damaged.`);
  } finally {
    for (const each of [sqlite, model]) each.close();
  }
  if (!isSame)
    throw new PlainError(`${subject} has tables that Felt did not make, so a hosted venue cannot take it.`);
}
