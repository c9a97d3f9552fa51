import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";

const fileOf = (format) => new URL(`format-${format}.json.br`, import.meta.url);

export const isFrozen = (format) => existsSync(fileOf(format));

export const readFrozen = (format) => JSON.parse(brotliDecompressSync(readFileSync(fileOf(format))));

export const writeFrozen = (format, frozen) =>
  writeFileSync(fileOf(format), brotliCompressSync(JSON.stringify(frozen)));

/** In the order in which they were made, so that each comes after those that it refers to. */
export async function dump({ sql }) {
  const tables =
    await sql(`SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
    AND relname <> 'data_format' ORDER BY oid`);
  const rows = {};
  for (const { relname } of tables)
    rows[relname] = (await sql(`SELECT to_jsonb(t) AS row FROM ${relname} t`)).map(({ row }) => row);
  return rows;
}
