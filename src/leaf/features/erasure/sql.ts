import type Sqlite from "better-sqlite3";

/** For a list that is bound as one JSON value, named `ids`. */
export const IDS = "(SELECT value FROM json_each(:ids))";

/** True where the column's text holds any of those ids. */
export const holdsAnId = (column: string): string =>
  `EXISTS (SELECT 1 FROM json_each(:ids) WHERE instr(${column}, value))`;

export interface Queries {
  rows: <Row>(sql: string) => Row[];
  column: (sql: string) => string[];
  run: (sql: string) => void;
}

/** Plain SQL about these ids. An erasure crosses every feature's tables, in databases that no venue has open too. */
export function about(sqlite: Sqlite.Database, ids: string[], more: object = {}): Queries {
  const bound = { ids: JSON.stringify(ids), ...more };
  return {
    rows: <Row>(sql: string) => sqlite.prepare<[object], Row>(sql).all(bound),
    column: (sql) => sqlite.prepare<[object], string>(sql).pluck().all(bound),
    run: (sql) => void sqlite.prepare(sql).run(bound),
  };
}
