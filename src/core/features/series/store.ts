import type { RecordOf } from "#contract/core/records.ts";
import type { ListedSeries } from "#contract/core/series.ts";
import { refuseMissing } from "#domain/refusal.ts";
import type { Seat } from "#domain/series/field.ts";
import type { Terms } from "#domain/series/terms.ts";
import type { Secrets } from "../../platform/secrets.ts";
import type { Tx } from "../../platform/storage/database.ts";

/** A player as one venue knows them. */
export interface Local {
  venueId: string;
  playerId: string;
}

export const keyOf = (venueId: string, id: string): string => `${venueId} ${id}`;

export interface Finalist {
  home: Local;
  hostPlayerId: string;
  isNewcomer: boolean;
  rank: number;
  seat: Seat;
}

export interface Invitation {
  venueId: string;
  name: string;
  entry: RecordOf<"series"> | null;
}

export interface FinalRow {
  id: string;
  hostId: string;
  hostName: string;
  date: string;
  time: string;
  finalists: Finalist[];
}

/** All that is stored of a series. */
export interface Series extends Terms {
  id: string;
  takenDownFor: string | null;
  /** By name. */
  invitations: Invitation[];
  exclusions: { venueId: string; tournamentId: string }[];
  declines: Local[];
  erased: (Local & { rowId: string })[];
  final: FinalRow | undefined;
}

/** Of the series `s`. It changes with anything that its leaderboard is made from. */
export const STAMPS = `
  s.stamp || coalesce((SELECT md5(string_agg(v.stamp::text, '' ORDER BY venue_id)) FROM series_venues v WHERE v.series_id = s.id), '')`;

export const IS_ACCEPTED = "entry ->> 'answer' = 'accepted'";

export const isAccepted = ({ entry }: Invitation): boolean => entry?.answer === "accepted";

const opened = (secrets: Secrets, sealed: Buffer | null): string | null =>
  sealed && (secrets.unseal(sealed) as string);

export async function readSeries(tx: Tx, secrets: Secrets, id: string): Promise<Series> {
  type Row = Omit<Terms, "description"> & Record<"description" | "takenDownFor", Buffer | null>;
  const sql =
    "SELECT name, description, starts_on, ends_on, rules, qualifying, taken_down_for FROM series WHERE id = $1";
  const row = (await tx.row<Row>(sql, [id])) ?? refuseMissing("series");
  const all = <Each>(select: string, order = ""): Promise<Each[]> =>
    tx.rows<Each>(`SELECT ${select} WHERE series_id = $1 ${order}`, [id]);
  const [final] = await all<FinalRow>(
    "id, host_id, name AS host_name, date, time, finalists FROM series_finals JOIN venues ON venue_id = host_id",
  );
  return {
    ...{ ...row, id, final },
    description: opened(secrets, row.description) ?? "",
    takenDownFor: opened(secrets, row.takenDownFor),
    invitations: await all(
      "venue_id, name, entry FROM series_venues JOIN venues USING (venue_id)",
      "ORDER BY lower(name), venue_id",
    ),
    exclusions: await all("venue_id, tournament_id FROM series_exclusions", "ORDER BY tournament_id"),
    declines: await all("venue_id, player_id FROM series_declines"),
    erased: await all("venue_id, player_id, row_id FROM series_erased"),
  };
}

/** Newest first. `rest` may hold a limit. */
export async function listSeries(
  tx: Tx,
  secrets: Secrets,
  [where, rest = ""]: [string, string?],
  values: unknown[],
): Promise<ListedSeries[]> {
  const venues = "SELECT count(*) FROM series_venues WHERE series_id = id AND";
  const rows = await tx.rows<Omit<ListedSeries, "takenDownFor"> & { takenDownFor: Buffer | null }>(
    `SELECT id, name, starts_on, ends_on, created_at, taken_down_for, organiser_id IS NOT NULL AS has_organiser,
       (${venues} ${IS_ACCEPTED}) AS venues, (${venues} entry IS NULL) AS invited
     FROM series WHERE ${where} ORDER BY created_at DESC, id ${rest}`,
    values,
  );
  return rows.map((row) => ({ ...row, takenDownFor: opened(secrets, row.takenDownFor) }));
}

/** What the host has said of this very final, while it is in the series. */
export function hostingOf({ final, invitations }: Series): RecordOf<"series">["final"] {
  const said = invitations.find(({ venueId }) => venueId === final?.hostId)?.entry?.final;
  return said && said.id === final?.id ? said : null;
}
