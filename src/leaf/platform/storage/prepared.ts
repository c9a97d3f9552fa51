// Building and compiling a query costs many times what running it does, so those of every command are kept.
import type { RunResult } from "better-sqlite3";
import { getTableColumns, getTableName } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Database } from "./database.ts";

/** Prepares a statement when a database first needs it. */
export function prepared<Statement>(prepare: (db: Database) => Statement): (db: Database) => Statement {
  const made = new WeakMap<Database, Statement>();
  return (db) => {
    const statement = made.get(db) ?? prepare(db);
    made.set(db, statement);
    return statement;
  };
}

/** Inserts whole rows: what is left out is NULL, whatever the column's default. */
export function insertInto<Table extends SQLiteTable>(
  table: Table,
): (db: Database, row: Table["$inferInsert"]) => RunResult {
  const columns = Object.entries(getTableColumns<SQLiteTable>(table));
  const statement = prepared((db) =>
    db.$client.prepare(
      `INSERT INTO "${getTableName(table)}" (${columns.map(([, { name }]) => `"${name}"`).join()})
       VALUES (${columns.map(() => "?").join()})`,
    ),
  );
  return (db, row) =>
    statement(db).run(
      columns.map(([field, column]) => {
        const value = (row as Record<string, unknown>)[field] ?? null;
        return value === null ? null : column.mapToDriverValue(value);
      }),
    );
}
