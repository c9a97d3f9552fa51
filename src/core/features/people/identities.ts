import type { PersonView } from "#contract/core/people.ts";
import { mostPrivate, publicNameOf, type NameChoice } from "#domain/players/public-name.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Scope } from "./scope.ts";

export interface Identity {
  /** The same for all of one person's ids: at every venue if they are linked, and otherwise at this one. Never show it. */
  key: string;
  personId: string | null;
  /** Their record at this venue, merges resolved. */
  keptId: string;
  /** The most private of this venue's choice and their profile's. Over several venues, show the most private. */
  nameChoice: NameChoice;
  /** Null for someone hidden, erased, or of whom Core has no record yet. */
  publicName: string | null;
  /** Their public page, if it shows their name and standings. */
  pagePath: string | null;
  isErased: boolean;
}

export interface Tie {
  playerId: string;
  keptId: string;
  personId: string | null;
  /** Merged with a record that is somebody else's, so only this very id is theirs. */
  isDisputed: boolean;
  isErased: boolean;
}

/** Rows of `player_id`: the kept record that the SQL `kept` names, and its duplicates, at the venue `$1`. */
const mergedWith = (kept: string): string =>
  `SELECT ${kept} AS player_id UNION ALL SELECT player_id FROM player_merges WHERE venue_id = $1 AND kept_id = ${kept}`;

interface Row {
  playerId: string;
  keptId: string;
  owners: Record<string, string> | null;
  erased: string[];
}

export async function tiesOf(tx: Tx, venueId: string, playerIds: string[]): Promise<Tie[]> {
  const rows = await tx.rows<Row>(
    `SELECT asked.player_id, asked.kept_id, owners, coalesce(erased, '{}') AS erased
     FROM (
       SELECT id AS player_id, coalesce(kept_id, id) AS kept_id
       FROM unnest($2::text[]) id LEFT JOIN player_merges ON venue_id = $1 AND player_id = id
     ) asked, LATERAL (
       SELECT json_object_agg(l.player_id, person_id) FILTER (WHERE person_id IS NOT NULL) AS owners,
         array_agg(e.player_id) FILTER (WHERE e.player_id IS NOT NULL) AS erased
       FROM (${mergedWith("asked.kept_id")}) alike
       LEFT JOIN profile_links l ON l.venue_id = $1 AND l.player_id = alike.player_id
       LEFT JOIN erased_players e ON e.venue_id = $1 AND e.player_id = alike.player_id
     ) found`,
    [venueId, playerIds],
  );
  return rows.map(({ playerId, keptId, owners, erased }) => {
    const people = new Map(Object.entries(owners ?? {}));
    const isDisputed = people.size + Math.min(erased.length, 1) > 1;
    const personId = (isDisputed ? people.get(playerId) : [...people.values()][0]) ?? null;
    return { playerId, keptId, personId, isDisputed, isErased: personId === null && erased.length > 0 };
  });
}

function pagePathOf({ visibility, pagePath, nameChoice }: PersonView, shown: NameChoice): string | null {
  // The page must not tell more of the name than the place that links to it.
  return visibility.page && visibility.name && visibility.standings && shown === nameChoice ? pagePath : null;
}

export async function identify(
  { records, store }: Scope,
  tx: Tx,
  venueId: string,
  playerIds: string[],
): Promise<Map<string, Identity>> {
  const ties = await tiesOf(tx, venueId, [...new Set(playerIds)]);
  const kept = await records.list(
    tx,
    venueId,
    "player",
    ties.map(({ keptId }) => keptId),
  );
  const personIds = ties.flatMap(({ personId }) => personId ?? []);
  const people = personIds.length > 0 ? await tx.asPlatform(() => store.list(tx, personIds)) : [];
  const byId = new Map(people.map((person) => [person.id, person]));

  function identityOf({ playerId, personId, isDisputed, isErased, ...tie }: Tie): Identity {
    const keptId = isDisputed ? playerId : tie.keptId;
    const record = kept.get(tie.keptId);
    const here = record?.mergedInto === null && !isErased && !isDisputed ? record : undefined;
    const person = byId.get(personId ?? "");
    const nameChoice = mostPrivate([here?.nameChoice ?? "hidden", person?.nameChoice ?? "full"]);
    const publicName = here ? publicNameOf({ ...(person ?? here), nameChoice }) : null;
    return {
      ...{ key: personId ?? `${venueId} ${keptId}`, personId, keptId, nameChoice, publicName, isErased },
      pagePath: person && publicName !== null ? pagePathOf(person, nameChoice) : null,
    };
  }
  return new Map(ties.map((tie) => [tie.playerId, identityOf(tie)]));
}
