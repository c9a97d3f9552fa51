import { and, eq, inArray, sql, type SQL } from "drizzle-orm";
import type { PlayerExport } from "#contract/erasure.ts";
import type { NightRecord } from "#domain/history/record.ts";
import { playerIdsIn } from "#domain/history/rename.ts";
import { instant } from "#leaf/platform/index.ts";
import type { DetailedRow } from "#leaf/platform/journal/reader.ts";
import { upgrade } from "#leaf/platform/journal/upgrade.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { journal, journalPersonal } from "#leaf/platform/storage/tables.ts";
import { streamOf } from "../played.ts";
import { SOMEONE_ELSE } from "./others.ts";

export type OwnEvent = PlayerExport["events"][number] & { position: number };

/** A player's or an entry's id, also as the account `entry:ID`. */
const idIn = (text: string): string => text.replace(/^entry:/, "");

function names(value: unknown, ids: Set<string>): boolean {
  if (typeof value === "string") return ids.has(idIn(value));
  return typeof value === "object" && value !== null && Object.values(value).some((each) => names(each, ids));
}

/** Without the items of a list that are only about others, and with no id of theirs. */
function shareOf(value: unknown, own: Set<string>, others: Set<string>): unknown {
  if (typeof value === "string") return others.has(idIn(value)) ? SOMEONE_ELSE : value;
  if (typeof value !== "object" || value === null) return value;
  const isKept = (item: unknown): boolean =>
    typeof item === "string" || names(item, own) || !names(item, others);
  if (Array.isArray(value)) return value.filter(isKept).map((item) => shareOf(item, own, others));
  const fields = Object.entries(value).filter(([key]) => !others.has(idIn(key)));
  return Object.fromEntries(fields.map(([key, field]) => [key, shareOf(field, own, others)]));
}

function rowsWhere(db: Database, where: SQL | undefined): DetailedRow[] {
  return db
    .select({ row: journal, personal: journalPersonal.details })
    .from(journal)
    .leftJoin(journalPersonal, eq(journalPersonal.position, journal.position))
    .where(where)
    .all()
    .map(({ row, personal }) => ({ ...row, payload: upgrade(row), personal }));
}

type Row = Pick<DetailedRow, "position" | "stream" | "type" | "payload" | "atMs" | "personal">;

function eventOf(row: Row, own: Set<string>, others: Set<string>): OwnEvent {
  const { position, stream, type, payload, atMs, personal } = row;
  const record = payload.record as NightRecord | undefined;
  const theirs = record && { player: record.players.find(({ playerId }) => own.has(playerId)) };
  return {
    ...{ position, type, at: instant(atMs), about: stream },
    facts: shareOf(theirs ?? payload, own, others) as OwnEvent["facts"],
    // A reason given for several at once may be about another of them.
    personal: stream.startsWith("tournament:") && names(payload, others) ? null : personal,
  };
}

function peopleIn({ type, payload }: Row): string[] {
  if (type === "historyRecorded") return [...playerIdsIn(payload.record as NightRecord)];
  return type === "entered"
    ? [payload.playerId as string, (payload.sale as { entryId: string }).entryId]
    : [];
}

export const eventsAt = (db: Database, tournamentId: string, own: Set<string>): OwnEvent[] =>
  eventsAmong(rowsWhere(db, eq(journal.stream, streamOf(tournamentId))), own);

/** Their part in one tournament's rows. `own` holds the ids of their records and of their entries. */
export function eventsAmong(rows: Row[], own: Set<string>): OwnEvent[] {
  const others = new Set(rows.flatMap(peopleIn).filter((id) => !own.has(id)));
  return rows.filter(({ payload }) => names(payload, own)).map((row) => eventOf(row, own, others));
}

/** Their record's, their reservations' and their leagues'. */
export function eventsOutsidePlay(db: Database, playerIds: string[]): OwnEvent[] {
  const own = new Set(playerIds);
  const aboutThem = db
    .select({ position: journalPersonal.position })
    .from(journalPersonal)
    .where(inArray(journalPersonal.subjectId, playerIds));
  const roles = and(
    sql`${journal.stream} GLOB 'league:*'`,
    inArray(sql`${journal.payload} ->> '$.playerId'`, playerIds),
  );
  return [inArray(journal.position, aboutThem), roles]
    .flatMap((where) => rowsWhere(db, where))
    .map((row) => {
      const { otherId, keptId } = row.payload as { otherId?: string; keptId?: string };
      const others = [otherId ?? [], keptId ?? []].flat().filter((id) => !own.has(id));
      return eventOf(row, own, new Set(others));
    });
}
