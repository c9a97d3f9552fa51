import type Sqlite from "better-sqlite3";

type Work = (...values: unknown[]) => unknown;

/**
 * Makes every commit of this connection ask `permit`, which throws to roll it back. It is asked last, while the write
 * lock is held, so whoever changes its answer under that lock knows that no refused commit is still to come.
 */
export function guardCommits(sqlite: Sqlite.Database, permit: () => void): void {
  const [prepare, transaction, exec] = [
    sqlite.prepare.bind(sqlite),
    sqlite.transaction.bind(sqlite),
    sqlite.exec.bind(sqlite),
  ];
  const permitted = (work: Work): Sqlite.Transaction =>
    transaction((...values: unknown[]) => {
      const result = work(...values);
      permit();
      return result;
    });
  const alone = permitted((work) => (work as Work)());
  const inTransaction = (sql: string, work: Work): unknown => {
    if (sqlite.inTransaction) return work();
    if (!/^\s*(VACUUM|PRAGMA)\b/i.test(sql)) return alone.immediate(work);
    // SQLite allows neither in a transaction, and neither changes a row.
    permit();
    return work();
  };

  Object.assign(sqlite, {
    transaction: permitted,
    exec: (sql: string) => inTransaction(sql, () => exec(sql)),
    prepare(sql: string) {
      const statement = prepare(sql);
      if (statement.readonly) return statement;
      for (const way of ["run", "get", "all"] as const) {
        const run: Work = statement[way].bind(statement);
        Object.assign(statement, {
          [way]: (...values: unknown[]) => inTransaction(sql, () => run(...values)),
        });
      }
      return statement;
    },
  });
}
