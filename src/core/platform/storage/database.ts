import pg from "pg";
import { errorCode, PlainError } from "#leaf/platform/plain-error.ts";

/** One transaction. Columns come back in camelCase, a bigint as a number and a time as ISO text. */
export interface Tx {
  rows: <Row>(sql: string, values?: unknown[]) => Promise<Row[]>;
  row: <Row = object>(sql: string, values?: unknown[]) => Promise<Row | undefined>;
  /** Returns how many rows it touched. */
  run: (sql: string, values?: unknown[]) => Promise<number>;
  /** The only way from a venue's transaction to anyone else's rows. */
  asPlatform: <Result>(work: () => Promise<Result>) => Promise<Result>;
  afterCommit: (effect: () => void) => void;
}

type Work<Result> = (tx: Tx) => Promise<Result>;

/** `work` runs again after a deadlock, so its effects outside the database belong in `afterCommit`. */
export interface Database {
  /** Sees and writes that venue's rows alone, whatever the query says. */
  asVenue: <Result>(venueId: string, work: Work<Result>) => Promise<Result>;
  asPlatform: <Result>(work: Work<Result>) => Promise<Result>;
  close: () => Promise<void>;
}

const CONNECTIONS = 10;
const [DEADLOCK, MAX_TRIES] = ["40P01", 4];
const { INT8, TIMESTAMPTZ } = pg.types.builtins;

const types = new pg.TypeOverrides();
const readTime = types.getTypeParser(TIMESTAMPTZ) as unknown as (text: string) => Date;
types.setTypeParser(INT8, Number);
types.setTypeParser(TIMESTAMPTZ, (text) => readTime(text).toISOString());

const camelCase = (name: string): string =>
  name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

export const isUuid = (text: string): boolean => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(text);

/** The server is down, starting or out of connections, so the same work may succeed later. */
export function isDatabaseDown(error: unknown): boolean {
  const hasNoCode =
    error instanceof Error && /connection (terminated|error)|timeout exceeded/i.test(error.message);
  return (
    hasNoCode || /^(08|53|57P|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EHOSTUNREACH|EAI_AGAIN)/.test(errorCode(error))
  );
}

export function explainDatabaseError(error: unknown): Error {
  if (isDatabaseDown(error))
    return new PlainError("PostgreSQL does not answer; check that it runs, and its URL.");
  if (error instanceof pg.DatabaseError) return new PlainError(`PostgreSQL refused: ${error.message}.`);
  return error as Error;
}

export function openDatabase(url: string): Database {
  const pool = new pg.Pool({
    ...{ connectionString: url, types, max: CONNECTIONS, connectionTimeoutMillis: 10_000, keepAlive: true },
    // A worker that hangs must not hold a venue's lock for long.
    ...{ statement_timeout: 60_000, idle_in_transaction_session_timeout: 60_000 },
  });
  // A lost connection fails its query, if it has one, and that is where it is dealt with.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));

  async function transact<Result>(venueId: string | null, work: Work<Result>): Promise<Result> {
    const client = await pool.connect();
    const effects: (() => void)[] = [];
    let role = venueId === null ? "felt_platform" : "felt_venue";

    async function rows<Row>(text: string, values: unknown[] = []): Promise<Row[]> {
      const result = await client.query<unknown[]>({ text, values, rowMode: "array" });
      const names = result.fields.map(({ name }) => camelCase(name));
      return result.rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])) as Row);
    }
    const tx: Tx = {
      rows,
      row: async <Row>(sql: string, values?: unknown[]) => (await rows<Row>(sql, values))[0],
      run: async (sql, values) => (await client.query(sql, values)).rowCount ?? 0,
      afterCommit: (effect) => effects.push(effect),
      async asPlatform(inner) {
        const before = role;
        await client.query(`SET LOCAL ROLE ${(role = "felt_platform")}`);
        try {
          return await inner();
        } finally {
          // If this fails, so has the transaction.
          await client.query(`SET LOCAL ROLE ${(role = before)}`).catch(() => undefined);
        }
      },
    };

    let isBroken = false;
    try {
      const tenant = client.escapeLiteral(venueId ?? "");
      await client.query(`BEGIN; SET LOCAL ROLE ${role}; SET LOCAL felt.venue_id = ${tenant}`);
      const result = await work(tx);
      // PostgreSQL answers a failed transaction's COMMIT with a quiet ROLLBACK.
      if ((await client.query("COMMIT")).command !== "COMMIT")
        throw new Error("The transaction was rolled back");
      for (const effect of effects) effect();
      return result;
    } catch (error) {
      await client.query("ROLLBACK").catch(() => (isBroken = true));
      throw error;
    } finally {
      client.release(isBroken);
    }
  }

  /** Two venues that each send the other a delivery take their locks in opposite orders. */
  async function untilThrough<Result>(venueId: string | null, work: Work<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return await transact(venueId, work);
      } catch (error) {
        if (errorCode(error) !== DEADLOCK || tries === MAX_TRIES) throw error;
      }
    }
  }

  return { asVenue: untilThrough, asPlatform: (work) => untilThrough(null, work), close: () => pool.end() };
}
