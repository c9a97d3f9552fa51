import pg from "pg";
import { errorCode, PlainError } from "#leaf/platform/plain-error.ts";
import type { Secrets } from "../secrets.ts";
import { firstFormat } from "./0001/index.ts";
import { explainDatabaseError, type Database, type Tx } from "./database.ts";

/** Append only: a released migration is never edited. */
export const MIGRATIONS = [firstFormat];

const NOT_ALLOWED = "42501";

const newer = (): PlainError =>
  new PlainError("Core's database is from a newer version of Felt; upgrade Felt to open it.");

/** As the database's owner. All or nothing, and safe to run again. Returns how many steps it took. */
export async function migrate(ownerUrl: string): Promise<number> {
  const client = new pg.Client(ownerUrl);
  await client.connect().catch((error: unknown) => Promise.reject(explainDatabaseError(error)));
  try {
    await client.query("BEGIN; SELECT pg_advisory_xact_lock(hashtext('felt migrations'))");
    const { rowCount } = await client.query("SELECT 1 WHERE to_regclass('data_format') IS NOT NULL");
    const found = rowCount ? await client.query<{ number: number }>("SELECT number FROM data_format") : null;
    const format = found?.rows[0]?.number ?? 0;
    if (format > MIGRATIONS.length) throw newer();
    for (const sql of MIGRATIONS.slice(format)) await client.query(sql);
    await client.query("UPDATE data_format SET number = $1", [MIGRATIONS.length]);
    await client.query("COMMIT");
    return MIGRATIONS.length - format;
  } finally {
    await client.end();
  }
}

async function checkFormat(tx: Tx): Promise<void> {
  const isMade = await tx.row("SELECT 1 WHERE to_regclass('data_format') IS NOT NULL");
  const found = isMade && (await tx.row<{ number: number }>("SELECT number FROM data_format"));
  const format = found?.number ?? 0;
  if (format > MIGRATIONS.length) throw newer();
  if (format < MIGRATIONS.length)
    throw new PlainError("Core's database is not up to date; run felt core migrate.");
}

const wrongRole = (): PlainError =>
  new PlainError("CORE_DATABASE_URL must log in as felt_app, and not as an owner or a superuser.");

/** Refuses another format, a log-in that could lift row-level security, and keys that open nothing in it. */
export async function checkDatabase(db: Database, secrets: Secrets): Promise<void> {
  try {
    await db.asPlatform(async (tx) => {
      await checkFormat(tx);
      const isPrivileged = await tx.row(
        `SELECT 1 FROM pg_roles, pg_class WHERE rolname = session_user AND pg_class.oid = 'data_format'::regclass
         AND (rolsuper OR rolbypassrls OR pg_has_role(session_user, relowner, 'MEMBER'))`,
      );
      if (isPrivileged) throw wrongRole();
      const mark = [secrets.blind("key mark")];
      await tx.run("INSERT INTO key_mark (mark) VALUES ($1) ON CONFLICT DO NOTHING", mark);
      if (!(await tx.row("SELECT FROM key_mark WHERE mark = $1", mark)))
        throw new PlainError("Core's database was made with other keys; put their keys.json in CORE_DIR.");
    });
  } catch (error) {
    throw errorCode(error) === NOT_ALLOWED ? wrongRole() : explainDatabaseError(error);
  }
}
