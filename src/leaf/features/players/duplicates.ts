import { and, desc, eq, isNull, type SQL } from "drizzle-orm";
import type { Likeness } from "#contract/players.ts";
import { exactly, nearName } from "#domain/players/queries.ts";
import { wordsOf } from "#domain/players/spellings.ts";
import { KIND } from "#domain/players/terms.ts";
import { refuse } from "#domain/refusal.ts";
import { cursorOf, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { playedTogether, type History } from "./merges.ts";
import { refuseErased, type PlayerRecords } from "./records.ts";
import type { Search } from "./search.ts";
import { namesakes, players, type PlayerRow } from "./tables.ts";

/** A misspelt duplicate takes a search to find, so only the newest players are tried. */
const NEWEST_TRIED = 100;
/** Of players who share a name, an email or a phone. */
const MOST_COMPARED = 10;
const MOST_LISTED = 1000;

interface Pair {
  rows: [kept: PlayerRow, duplicate: PlayerRow];
  likeness: Likeness;
}

/** The one to keep comes first: the regular, or else the older. */
const byStanding = (a: PlayerRow, b: PlayerRow): number => b.visits - a.visits || a.serial - b.serial;

export function addDuplicateRoutes(
  router: Router,
  { db }: Platform,
  records: PlayerRecords,
  search: Search,
  history: History,
): void {
  const sharedTerms = db.$client
    .prepare<[string, string, number], string>(
      "SELECT term FROM player_search_terms WHERE term > ? AND term < ? AND doc > 1 LIMIT ?",
    )
    .pluck();

  const matching = (query: string): PlayerRow[] =>
    search.ranked([[null, query]], MOST_COMPARED).map(([id]) => records.own(id));

  function* sharing(likeness: "email" | "phone" | "name"): Generator<Pair> {
    const kind = KIND[likeness];
    for (const term of sharedTerms.all(kind, String.fromCharCode(kind.charCodeAt(0) + 1), MOST_LISTED)) {
      const group = matching(exactly(term)).sort(byStanding);
      for (const [at, duplicate] of group.entries())
        for (const kept of group.slice(0, at)) yield { rows: [kept, duplicate], likeness };
    }
  }

  function* misspelt(): Generator<Pair> {
    const newest = db
      .select()
      .from(players)
      .where(and(eq(players.isListed, true), isNull(players.mergedInto)))
      .orderBy(desc(players.serial))
      .limit(NEWEST_TRIED)
      .all();
    // Short names are a letter apart by chance: Tim and Tom.
    for (const row of newest.filter(({ foldedName }) => foldedName.length > 5)) {
      for (const other of matching(nearName(row.name))) {
        if (other.id === row.id || wordsOf(other.name).length !== wordsOf(row.name).length) continue;
        yield { rows: byStanding(row, other) < 0 ? [row, other] : [other, row], likeness: "near" };
      }
    }
  }

  function keyOf(rows: PlayerRow[]): typeof namesakes.$inferSelect {
    const [firstId = "", secondId = ""] = rows.map(({ id }) => id).sort();
    return { firstId, secondId };
  }

  function isPair(rows: PlayerRow[]): SQL | undefined {
    const { firstId, secondId } = keyOf(rows);
    return and(eq(namesakes.firstId, firstId), eq(namesakes.secondId, secondId));
  }

  /** Each duplicate once, beside the likeliest player to keep. */
  function likely(count: number): Pair[] {
    const pairs = new Map<string, Pair>();
    for (const source of [sharing("email"), sharing("phone"), sharing("name"), misspelt()]) {
      for (const pair of source) {
        const { rows } = pair;
        if (pairs.has(rows[1].id) || db.select().from(namesakes).where(isPair(rows)).get()) continue;
        if (rows[1].visits > 0 && playedTogether(records, history, rows).length > 0) continue;
        if (pairs.set(rows[1].id, pair).size >= count) return [...pairs.values()];
      }
    }
    return [...pairs.values()];
  }

  router.answer("GET /players/duplicates", ({ query }) => {
    const offset = cursorOf(query) ?? 0;
    return pageOfRows(
      likely(Math.min(MOST_LISTED, offset + query.limit + 1)).slice(offset),
      query.limit,
      () => offset + query.limit,
      ({ rows: [kept, duplicate], likeness }) => ({
        kept: records.view(kept),
        duplicate: records.view(duplicate),
        likeness,
      }),
    );
  });

  function tellApart(change: Change, params: { id: string; otherId: string }, isApart: boolean): void {
    const [player, other] = [records.kept(params.id), records.kept(params.otherId)];
    refuseErased(player, other);
    if (player.id === other.id) refuse("same_player", "Those are already the same player.");
    const { changes } = isApart
      ? db
          .insert(namesakes)
          .values(keyOf([player, other]))
          .onConflictDoNothing()
          .run()
      : db
          .delete(namesakes)
          .where(isPair([player, other]))
          .run();
    if (changes === 0) return;
    change.append({
      stream: `player:${player.id}`,
      type: isApart ? "namesakeNoted" : "namesakeDropped",
      payload: { otherId: other.id },
      personal: { subjectId: player.id, details: { name: player.name } },
    });
  }

  router.command("PUT /players/{id}/namesakes/{otherId}", ({ params }, change) => {
    tellApart(change, params, true);
    return {};
  });
  router.command("DELETE /players/{id}/namesakes/{otherId}", ({ params }, change) => {
    tellApart(change, params, false);
    return {};
  });
}
