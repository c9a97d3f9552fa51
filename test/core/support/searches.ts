import { foundIn } from "../../support/erasure.ts";

/** Such as `records.value: Ann`, for every value in Core that its key unseals. */
export async function foundInSealed({ sql, platform }, words) {
  const columns = await sql(
    `SELECT table_name AS table, column_name AS column FROM information_schema.columns
     WHERE data_type = 'bytea' AND table_schema = current_schema()`,
  );
  const found = new Set();
  for (const { table, column } of columns) {
    for (const { value } of await sql(`SELECT ${column} AS value FROM ${table} WHERE ${column} IS NOT NULL`))
      for (const word of foundIn(platform.secrets.unsealBytes(value), words))
        found.add(`${table}.${column}: ${word}`);
  }
  return [...found];
}

/** PostgreSQL compresses long values, which a search of its files would miss. */
export async function foundInTables({ sql }, words) {
  const tables = await sql("SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()");
  const dumps = await Promise.all(tables.map(({ name }) => sql(`SELECT each::text FROM ${name} each`)));
  return foundIn(JSON.stringify(dumps), words);
}
