import { and, asc, desc, eq, gte, inArray, like, lt, lte, sql } from "drizzle-orm";
import type { Database } from "../storage/database.ts";
import { prepared } from "../storage/prepared.ts";
import { journal, journalPersonal } from "../storage/tables.ts";
import { upgrade } from "./upgrade.ts";

export type JournalRow = typeof journal.$inferSelect;
export type DetailedRow = JournalRow & { personal: Record<string, unknown> | null };

export interface JournalFilter {
  stream?: string | undefined;
  kind?: string | undefined;
  targetId?: string | undefined;
  commandId?: string | undefined;
  operatorId?: string | undefined;
  types?: string[] | undefined;
  fromMs?: number | undefined;
  toMs?: number | undefined;
  beforePosition?: number | undefined;
}

export interface JournalReader {
  /** A stream from its start, upgraded to today's shapes. */
  stream: (stream: string, part?: { offset: number; limit: number }) => JournalRow[];
  /** Newest first. */
  search: (filter: JournalFilter, limit: number) => DetailedRow[];
}

const partOfStream = prepared((db) =>
  db
    .select()
    .from(journal)
    .where(eq(journal.stream, sql.placeholder("stream")))
    .orderBy(asc(journal.position))
    .limit(sql.placeholder("limit"))
    .offset(sql.placeholder("offset"))
    .prepare(),
);

export function createJournalReader(db: Database): JournalReader {
  const when = <Value, Condition>(
    value: Value | undefined,
    condition: (value: Value) => Condition,
  ): Condition | undefined => (value === undefined ? undefined : condition(value));

  return {
    stream: (stream, part = { offset: 0, limit: -1 }) =>
      partOfStream(db)
        .all({ stream, ...part })
        .map((row) => ({ ...row, payload: upgrade(row) })),

    search: (filter, limit) =>
      db
        .select({ row: journal, personal: journalPersonal.details })
        .from(journal)
        .leftJoin(journalPersonal, eq(journalPersonal.position, journal.position))
        .where(
          and(
            when(filter.stream, (stream) => eq(journal.stream, stream)),
            when(filter.kind, (kind) => like(journal.stream, `${kind}:%`)),
            when(filter.targetId, (id) => like(journal.stream, `%:${id.replace(/[%_]/g, "?")}`)),
            when(filter.commandId, (id) => eq(journal.commandId, id)),
            when(filter.operatorId, (id) => eq(journal.operatorId, id)),
            when(filter.types, (types) => inArray(journal.type, types)),
            when(filter.fromMs, (ms) => gte(journal.atMs, ms)),
            when(filter.toMs, (ms) => lte(journal.atMs, ms)),
            when(filter.beforePosition, (position) => lt(journal.position, position)),
          ),
        )
        .orderBy(desc(journal.position))
        .limit(limit)
        .all()
        .map(({ row, personal }) => ({ ...row, payload: upgrade(row), personal })),
  };
}
