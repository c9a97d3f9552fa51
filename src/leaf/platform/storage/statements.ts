import type Sqlite from "better-sqlite3";

/** At about 10 kB each. */
const KEPT = 200;
/** Longer ones hold a list of values, and seldom come again. */
const LONGEST_SQL = 2000;

/** For Drizzle, which compiles each query afresh, and leaves it to the collector, which cannot see its size. */
export function withKeptStatements(sqlite: Sqlite.Database): Pick<Sqlite.Database, "prepare" | "transaction"> {
  const kept = new Map<string, Sqlite.Statement>();

  function prepare(sql: string): Sqlite.Statement {
    const statement = kept.get(sql) ?? sqlite.prepare(sql);
    kept.delete(sql);
    if (sql.length <= LONGEST_SQL) kept.set(sql, statement);
    if (kept.size > KEPT) kept.delete(kept.keys().next().value ?? "");
    return statement.reader ? statement.raw(false) : statement;
  }

  return { prepare: prepare as Sqlite.Database["prepare"], transaction: (work) => sqlite.transaction(work) };
}
