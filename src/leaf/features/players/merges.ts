import { and, desc, eq, inArray, isNotNull } from "drizzle-orm";
import { refuse, Refusal } from "#domain/refusal.ts";
import { counted, listed } from "#domain/words.ts";
import { cursorOf, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { createMerging } from "./merging.ts";
import { refuseErased, type PlayerRecords } from "./records.ts";
import { players, type PlayerRow } from "./tables.ts";
import { playerView } from "./views.ts";

const MOST_DUPLICATES = 50;

export interface History {
  /** Names of tournaments, by id. */
  playedBy: (playerIds: string[]) => Map<string, string>;
}

/** The names of the tournaments that both played in. Those two are different people, or the results would not add up. */
export function playedTogether(records: PlayerRecords, history: History, pair: PlayerRow[]): string[] {
  const [first, second] = pair.map((row) =>
    history.playedBy(records.withDuplicates(row).map(({ id }) => id)),
  );
  return [...(first ?? [])].filter(([id]) => second?.has(id)).map(([, name]) => name);
}

export function addMergeRoutes(
  router: Router,
  { db, machine }: Platform,
  records: PlayerRecords,
  history: History,
): void {
  const { own, kept, view, withDuplicates } = records;
  const merging = createMerging(db, records);

  function obstacle(keeper: PlayerRow, duplicate: PlayerRow): Refusal | undefined {
    const no = (code: string, sentence: string): Refusal => new Refusal("conflict", code, sentence);
    if (keeper.isErased || duplicate.isErased)
      return no("player_erased", "An erased player cannot be merged.");
    if (duplicate.mergedInto !== null)
      return no("already_merged", `${duplicate.name} is already merged into ${kept(duplicate.id).name}.`);
    if (keeper.id === duplicate.id) return no("same_player", "Those are already the same player.");
    if (!keeper.isListed || !duplicate.isListed)
      return no("player_unlisted", "A numbered stand-in cannot be merged.");
    if ([keeper, duplicate].flatMap(withDuplicates).length > MOST_DUPLICATES + 1)
      return no("too_many_duplicates", `A player holds at most ${MOST_DUPLICATES} duplicates.`);
    if ([keeper, duplicate].every((row) => view(row).feltProfile))
      return no(
        "both_linked",
        `${keeper.name} and ${duplicate.name} each have a Felt profile of their own. If they are one person, unlink one first.`,
      );
    const shared = playedTogether(records, history, [keeper, duplicate]);
    if (shared.length === 0) return undefined;
    const named = shared.length > 3 ? [...shared.slice(0, 2), counted(shared.length - 2, "other")] : shared;
    return no(
      "played_together",
      `${keeper.name} and ${duplicate.name} both played in ${listed(named)}, so they cannot be merged.`,
    );
  }

  router.answer("GET /players/{id}/merges/{duplicateId}", ({ params }) => {
    const [keeper, duplicate] = [kept(params.id), own(params.duplicateId)];
    const merged = playerView([...withDuplicates(keeper), ...withDuplicates(duplicate)], machine.wallMs());
    const isOne = kept(duplicate.id).id === keeper.id;
    return {
      merged: { ...merged, visits: keeper.visits + (isOne ? 0 : duplicate.visits) },
      refusal: obstacle(keeper, duplicate)?.message ?? null,
    };
  });

  router.command("POST /players/{id}/merges", ({ params, body }, change) => {
    const [keeper, duplicate] = [kept(params.id), own(body.duplicateId)];
    const refusal = obstacle(keeper, duplicate);
    if (refusal) throw refusal;
    merging.merge(change, duplicate, keeper.id);
    return view(own(keeper.id));
  });

  router.command("DELETE /players/{id}/merges/{duplicateId}", ({ params }, change) => {
    const [keeper, duplicate] = [kept(params.id), own(params.duplicateId)];
    refuseErased(keeper, duplicate);
    if (duplicate.mergedInto === null || kept(duplicate.id).id !== keeper.id)
      refuse("not_merged", `${duplicate.name} is not merged into ${keeper.name}.`);
    merging.unmerge(change, duplicate);
    return { kept: view(own(keeper.id)), duplicate: view(own(duplicate.id)) };
  });

  router.answer("GET /players/merges", ({ query }) => {
    const { playerId, limit } = query;
    const offset = cursorOf(query) ?? 0;
    const keptIds = playerId === undefined ? undefined : withDuplicates(kept(playerId)).map(({ id }) => id);
    const rows = db
      .select()
      .from(players)
      .where(
        and(
          eq(players.isErased, false),
          keptIds ? inArray(players.mergedInto, keptIds) : isNotNull(players.mergedInto),
        ),
      )
      .orderBy(desc(players.serial))
      .limit(limit + 1)
      .offset(offset)
      .all();
    return pageOfRows(
      rows,
      limit,
      () => offset + limit,
      (row) => ({ kept: view(kept(row.id)), duplicate: view(row) }),
    );
  });
}
