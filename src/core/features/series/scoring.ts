import type { SeriesNightView } from "#contract/core/series.ts";
import { nightDateOf } from "#domain/history/dates.ts";
import type { NightRecord } from "#domain/history/record.ts";
import { scoreQualifier, type Qualifier } from "#domain/series/leaderboard.ts";
import { isWithin, MAX_SERIES_NIGHTS } from "#domain/series/terms.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Nights } from "../nights/index.ts";
import { hostingOf, isAccepted, keyOf, type Series } from "./store.ts";

interface Head {
  venueId: string;
  tournamentId: string;
  at: string;
  /** Changes whenever the night is replayed. */
  revision: string;
}

interface Scored extends Qualifier, Pick<SeriesNightView, "name" | "date" | "players" | "problem"> {
  scoredFor: string;
  hasNames: boolean;
}

export type Night = Scored & Pick<SeriesNightView, "status">;

function score(
  { venueId, tournamentId, at }: Head,
  record: NightRecord,
  formula: string,
): Omit<Scored, "scoredFor"> {
  const [atMs, hasNames] = [Date.parse(at), !record.settings.isCountsOnly];
  const scored = hasNames ? scoreQualifier(record, formula) : { lines: [] };
  return {
    ...{ venueId, tournamentId, atMs, hasNames, lines: [], problem: null, ...scored },
    ...{ name: record.name, currency: record.currency, date: nightDateOf(atMs, record.timeZone) },
    players: record.players.filter(({ purchases }) => purchases.length > 0).length,
  };
}

/** The finished qualifiers, oldest first. Only those that differ from `before` are read and scored. */
export async function nightsOf(
  tx: Tx,
  nights: Nights,
  series: Series,
  before: readonly Night[],
): Promise<Night[]> {
  const finalId = hostingOf(series)?.tournamentId;
  const marked = series.invitations
    .filter(isAccepted)
    .flatMap(({ venueId, entry }) => (entry?.tournamentIds ?? []).map((id) => [venueId, id]))
    .filter(([venueId, id]) => venueId !== series.final?.hostId || id !== finalId);
  // Some beyond the limit are listed, so that the organiser sees that it is reached.
  const heads = await tx.rows<Head>(
    `SELECT venue_id, tournament_id, at, xmin::text AS revision FROM nights
     WHERE (venue_id, tournament_id) IN (SELECT * FROM unnest($1::uuid[], $2::text[]))
     ORDER BY at, venue_id, tournament_id LIMIT $3`,
    [marked.map(([venueId]) => venueId), marked.map(([, id]) => id), MAX_SERIES_NIGHTS + 100],
  );
  const known = new Map(before.map((night) => [keyOf(night.venueId, night.tournamentId), night]));
  const excluded = new Set(series.exclusions.map((each) => keyOf(each.venueId, each.tournamentId)));

  function statusOf(night: Scored, index: number): Night["status"] {
    if (excluded.has(keyOf(night.venueId, night.tournamentId))) return "excluded";
    if (index >= MAX_SERIES_NIGHTS) return "overLimit";
    if (!isWithin(series, night.date)) return "outsideDates";
    if (!night.hasNames) return "noNames";
    return night.problem === null ? "counted" : "formulaFails";
  }

  const all: Night[] = [];
  for (const head of heads) {
    const scoredFor = `${head.revision} ${series.rules.formula}`;
    let night: Scored | undefined = known.get(keyOf(head.venueId, head.tournamentId));
    if (night?.scoredFor !== scoredFor) {
      const record = await nights.recordOf(tx, head.venueId, head.tournamentId);
      if (!record) continue;
      night = { ...score(head, record, series.rules.formula), scoredFor };
    }
    all.push({ ...night, status: statusOf(night, all.length) });
  }
  return all;
}
