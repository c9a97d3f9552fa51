import { eq, isNotNull } from "drizzle-orm";
import type { FoundPlayer, PlayerView } from "#contract/players.ts";
import { cardCodeIn } from "#domain/players/cards.ts";
import { searchTiers, type Tiers } from "#domain/players/queries.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import type { PlayerRecords } from "./records.ts";
import { players, type PlayerRow } from "./tables.ts";

/** Up to here, matches are fetched and sorted. Past it, it is quicker to walk the players in order. */
const MOST_SORTED = 1500;

const LISTED = "is_listed AND merged_into IS NULL";
const REGULARS_FIRST = "ORDER BY visits DESC, folded_name, serial LIMIT ?";
const MATCHING = "SELECT rowid FROM player_search WHERE player_search MATCH ?";

export interface Asked {
  text: string;
  seesContacts: boolean;
  isBarredOnly?: boolean;
  offset: number;
  limit: number;
}

export interface Search {
  find: (asked: Asked) => FoundPlayer[];
  /** The first players of each tier in turn, regulars first within it. */
  ranked: <Label>(tiers: Tiers<Label>, count: number) => [id: string, label: Label][];
  byCard: (text: string) => PlayerRow | undefined;
}

export function createSearch(db: Database, records: PlayerRecords): Search {
  function column<Value>(text: string): (...values: unknown[]) => Value[] {
    const statement = db.$client.prepare<unknown[], Value>(text).pluck();
    return (...values) => statement.all(...values);
  }
  const matching = column<number>(`${MATCHING} LIMIT ?`);
  const termFrom = column<string>("SELECT term FROM player_search_terms WHERE term >= ? LIMIT 1");
  const isKnown = (start: string): boolean => termFrom(start).some((term) => term.startsWith(start));
  const everyone = column<string>(`SELECT id FROM players WHERE ${LISTED} ${REGULARS_FIRST} OFFSET ?`);
  const sorted = column<string>(
    `SELECT id FROM players WHERE serial IN (SELECT value FROM json_each(?)) ${REGULARS_FIRST}`,
  );
  const walked = column<string>(
    `SELECT id FROM players INDEXED BY players_by_regularity WHERE ${LISTED} AND +serial IN (${MATCHING}) ${REGULARS_FIRST}`,
  );

  function regularsMatching(query: string, count: number, among?: Set<number>): string[] {
    const serials = matching(query, among ? -1 : MOST_SORTED + 1).filter((each) => among?.has(each) ?? true);
    return among || serials.length <= MOST_SORTED
      ? sorted(JSON.stringify(serials), count)
      : walked(query, count);
  }

  function ranked<Label>(tiers: Tiers<Label>, count: number, among?: Set<number>): [string, Label][] {
    const found = new Map<string, Label>();
    for (const [label, query] of tiers) {
      if (query === "" || found.size >= count) continue;
      for (const id of regularsMatching(query, count, among)) if (!found.has(id)) found.set(id, label);
    }
    return [...found].slice(0, count);
  }

  function byCard(text: string): PlayerRow | undefined {
    const code = cardCodeIn(text);
    const row = code && db.select().from(players).where(eq(players.cardCode, code)).get();
    return row ? records.kept(row.id) : undefined;
  }

  function barredNow(): Set<number> {
    const rows = db.select({ id: players.id }).from(players).where(isNotNull(players.barred)).all();
    const kept = rows.map(({ id }) => records.kept(id));
    return new Set(
      kept.filter((row) => row.isListed && records.view(row).barred).map(({ serial }) => serial),
    );
  }

  const view = (id: string): PlayerView => records.view(records.own(id));

  return {
    ranked,
    byCard,
    find({ text, seesContacts, isBarredOnly, offset, limit }) {
      const among = isBarredOnly ? barredNow() : undefined;
      if (text === "") {
        const ids = among
          ? sorted(JSON.stringify([...among]), offset + limit).slice(offset)
          : everyone(limit, offset);
        return ids.map((id) => ({ ...view(id), match: null }));
      }
      const holder = seesContacts ? byCard(text) : undefined;
      const found: [string, FoundPlayer["match"]][] =
        holder?.isListed && (among?.has(holder.serial) ?? true)
          ? [[holder.id, "card"]]
          : ranked(searchTiers(text, { seesContacts, isKnown }), offset + limit, among);
      return found.slice(offset).map(([id, match]) => ({ ...view(id), match }));
    },
  };
}
