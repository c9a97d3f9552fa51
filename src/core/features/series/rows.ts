import { groupBy } from "#domain/lists.ts";
import { NAME_CHOICES } from "#domain/players/public-name.ts";
import { fieldOf, type Contender, type Seat } from "#domain/series/field.ts";
import { leaderboardOf, type Standing } from "#domain/series/leaderboard.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Identity } from "../people/index.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Night } from "./scoring.ts";
import { hostingOf, keyOf, type Local, type Series } from "./store.ts";

export type Known = Local & Identity;

/** One player across the venues. */
export interface Row extends Contender {
  /** Public, and of no use outside this series. */
  key: string;
  standing: Standing;
  /** Their records at the venues, those at their home venue first. */
  locals: [Known, ...Known[]];
  name: string | null;
  pagePath: string | null;
  hasDeclined: boolean;
  seat: Seat | null;
}

export interface Rows {
  rows: Row[];
  /** By `keyOf` a venue and its player's id. */
  byLocal: Map<string, Row>;
  problem: string | null;
}

const privacyOf = ({ nameChoice, publicName }: Identity): number =>
  publicName === null ? NAME_CHOICES.length : NAME_CHOICES.indexOf(nameChoice);

export async function rowsOf(
  { people, secrets }: Dependencies,
  tx: Tx,
  series: Series,
  counted: Night[],
): Promise<Rows> {
  const erasedAs = new Map(series.erased.map((each) => [keyOf(each.venueId, each.playerId), each.rowId]));
  const known = new Map<string, Known>();
  for (const [venueId, nights] of groupBy(counted, (night) => night.venueId)) {
    const ids = new Set(nights.flatMap(({ lines }) => lines.map(({ playerId }) => playerId)));
    for (const [playerId, identity] of await people.identify(tx, venueId, [...ids])) {
      const key = erasedAs.get(keyOf(venueId, playerId)) ?? identity.key;
      known.set(keyOf(venueId, playerId), { ...identity, venueId, playerId, key });
    }
  }
  const table = leaderboardOf(series.rules, counted, (...local) => known.get(keyOf(...local))?.key ?? "");
  if ("problem" in table) return { rows: [], byLocal: new Map(), problem: table.problem };

  const localsOf = groupBy(known.values(), ({ key }) => key);
  const declined = new Set(series.declines.map((each) => keyOf(each.venueId, each.playerId)));
  const rows = table.standings.map((standing): Row => {
    const [homeVenueId = ""] = standing.venueIds;
    const isAway = ({ venueId }: Local): number => Number(venueId !== homeVenueId);
    const locals = localsOf.get(standing.playerId)?.sort((a, b) => isAway(a) - isAway(b)) as Row["locals"];
    const shown = locals.reduce((most, each) => (privacyOf(each) > privacyOf(most) ? each : most));
    const hasDeclined = locals.some((each) => declined.has(keyOf(each.venueId, each.playerId)));
    return {
      ...{ standing, locals, homeVenueId, hasDeclined, rank: standing.rank, seat: null },
      ...{ name: shown.publicName, pagePath: shown.pagePath },
      key: Buffer.from(secrets.blind(`series ${series.id} ${standing.playerId}`), "base64url").toString(
        "hex",
        0,
        8,
      ),
      canGo: standing.isQualified && !hasDeclined && !locals.some(({ isErased }) => isErased),
    };
  });

  const byLocal = new Map(
    rows.flatMap((row) => row.locals.map((each) => [keyOf(each.venueId, each.playerId), row])),
  );
  if (hostingOf(series)?.state === "started") {
    for (const { home, seat } of series.final?.finalists ?? []) {
      const row = byLocal.get(keyOf(home.venueId, home.playerId));
      if (row) row.seat = seat;
    }
  } else for (const [row, seat] of fieldOf(rows, series.qualifying)) row.seat = seat;
  return { rows, byLocal, problem: null };
}
