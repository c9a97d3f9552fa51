import { isDeepStrictEqual } from "node:util";
import { and, eq, inArray } from "drizzle-orm";
import type { Details } from "#domain/players/details.ts";
import { refuse } from "#domain/refusal.ts";
import { BLOCK_KINDS, type Kind } from "#domain/structures/blocks.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { isInUse } from "../templates/index.ts";
import { inBatches, type Pace, type Step } from "./batches.ts";
import type { House } from "./house.ts";
import { digestOfMade } from "./links.ts";
import {
  historyFiles,
  historyImports,
  historyLinks,
  importedNights,
  type Link,
  type LinkKind,
} from "./tables.ts";
import { putNight } from "./write/nights.ts";

/** What depends on something goes before it. */
const ORDER: LinkKind[] = [
  "adjustment",
  "template",
  ...BLOCK_KINDS,
  "pointsFormula",
  "season",
  "league",
  "details",
  "player",
];

function nightStep(house: House, id: string, undoneIds: string[]): Step {
  const { db, nights, leagues } = house;
  const isIt = eq(importedNights.tournamentId, id);
  return (change) => {
    const row = db.select({ replaced: importedNights.replaced }).from(importedNights).where(isIt).get();
    const [earlier, ...older] = (row?.replaced ?? []).filter(
      ({ source }) => !undoneIds.includes(source.importId),
    );
    for (const { seasonId } of leagues.scoring.rowsOf(id))
      if (!earlier?.seasons.some((each) => each.seasonId === seasonId))
        leagues.scoring.drop(change, leagues.store.season(seasonId), id);
    if (earlier) {
      putNight(house, change, earlier, id);
      db.update(importedNights)
        .set({ ...earlier.source, replaced: older })
        .where(isIt)
        .run();
    } else {
      db.delete(importedNights).where(isIt).run();
      nights.withdraw(change, id);
    }
  };
}

function emptied({ players }: House, change: Change, { id, filled }: Link): void {
  const now = players.get(id);
  const { customFields, name: _, nameChoice: __, ...plain }: Partial<Details> = filled ?? {};
  const untouched = Object.entries(plain).filter(
    ([field, value]) =>
      now[field as keyof typeof plain] === value && !now.feltProfile?.fields.some((owned) => owned === field),
  );
  const left = now.customFields.filter(
    (field) => !customFields?.some((each) => isDeepStrictEqual(each, field)),
  );
  const edit = {
    ...Object.fromEntries(untouched.map(([field]) => [field, null])),
    ...(customFields && { customFields: left }),
  };
  if (Object.keys(edit).length > 0) players.edit(change, id, edit);
}

/** False for what has been used or edited since, and so stays. */
function takeBack(house: House, change: Change, link: Link, templatesInUse: Set<string | null>): boolean {
  const { players, library, leagues } = house;
  const { store, adjustments, reckoner } = leagues;
  const { kind, id } = link;
  const isEdited = (): boolean => digestOfMade(house, kind, id) !== link.digest;
  if (kind === "details") emptied(house, change, link);
  else if (kind === "adjustment") {
    const row = adjustments.find(id);
    if (row) adjustments.remove(change, row);
  } else if (kind === "player") {
    if (!isDeepStrictEqual(players.idsOf(id), [id]) || players.get(id).visits > 0) return false;
    if (players.get(id).feltProfile) return false;
    if (isEdited() || store.hasRole(id) || adjustments.hasAnyFor(id)) return false;
    players.unlist(change, id);
  } else if (kind === "season") {
    if (!store.findSeason(id)) return true;
    if (reckoner.of(id).nights.length + adjustments.of(id).length > 0 || isEdited()) return false;
    store.removeSeason(change, id);
  } else if (kind === "league") {
    if (!store.findLeague(id)) return true;
    if (store.seasonsOf(id).length > 0 || isEdited()) return false;
    store.removeLeague(change, id);
  } else {
    const item = library.find<Kind>(kind, id);
    if (item && (item.updatedAt !== item.createdAt || templatesInUse.has(id) || isInUse(library, kind, id)))
      return false;
    if (item) library.remove(change, kind, id);
  }
  return true;
}

/** Safe to run again after a crash: it is marked as undone last. Call it `inTurn`. */
export async function undoImport(
  house: House,
  importId: string,
  templatesInUse: Set<string | null>,
  pace: Pace,
): Promise<void> {
  const { db, changes, leagues } = house;
  const before = db
    .select({ id: historyImports.id })
    .from(historyImports)
    .where(eq(historyImports.isUndone, true))
    .all();
  const undoneIds = [importId, ...before.map(({ id }) => id)];
  // What an earlier undo had to leave may be free now.
  const links = db.select().from(historyLinks).where(inArray(historyLinks.importId, undoneIds)).all();
  const nightIds = db
    .select({ id: importedNights.tournamentId })
    .from(importedNights)
    .where(eq(importedNights.importId, importId))
    .all()
    .map(({ id }) => id);

  const made = new Set(links.filter(({ isMade }) => isMade).map(({ id }) => id));
  for (const seasonId of new Set(nightIds.flatMap((id) => leagues.scoring.seasonIdsOf(id)))) {
    const { name, archivedGuests } = leagues.store.season(seasonId);
    if (archivedGuests && !made.has(seasonId))
      refuse(
        "season_archived",
        `${name} is archived with nights of this import in it. Take it out of the archive first.`,
      );
  }

  const linkStep =
    (link: Link): Step =>
    (change) => {
      // It stays, or the same file would bring them back.
      if (link.kind === "player" && house.players.isErased(link.id)) return;
      if (link.isMade && !takeBack(house, change, link, templatesInUse)) return;
      db.delete(historyLinks)
        .where(and(eq(historyLinks.kind, link.kind), eq(historyLinks.key, link.key)))
        .run();
      // Another import's link to someone who is now gone would bring them back unlisted.
      if (link.isMade && link.kind === "player")
        db.delete(historyLinks).where(eq(historyLinks.id, link.id)).run();
    };
  const finish: Step = (change) => {
    db.delete(historyFiles).where(eq(historyFiles.importId, importId)).run();
    db.update(historyImports).set({ isUndone: true, items: [] }).where(eq(historyImports.id, importId)).run();
    change.append({
      stream: `history-import:${importId}`,
      type: "undone",
      payload: { name: "Import of history" },
    });
  };
  links.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  await inBatches(
    changes,
    [...nightIds.map((id) => nightStep(house, id, undoneIds)), ...links.map(linkStep), finish],
    pace,
  );
}
