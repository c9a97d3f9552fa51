import { eq } from "drizzle-orm";
import { suitsCurrency, type Shared } from "#contract/core/sharing.ts";
import type { SharingView } from "#contract/sharing.ts";
import { refuse, Refusal } from "#domain/refusal.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import type { Link } from "../link/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import { sharedCopies, type CopyRow } from "./tables.ts";
import { itemOf, release, takeIn, type Scope as TakingScope } from "./taking.ts";

export interface Scope extends Platform, TakingScope {
  venue: VenueProfile;
  link: Link;
}

/** What other venues share with this one. */
export interface Copies {
  view: () => SharingView["received"];
  /** Takes in again, as it was last delivered, whatever has this part. */
  catchUp: (change: Change, partId: string) => void;
}

const isTaken = ({ partIds }: CopyRow): boolean => partIds.length > 0;

function journalled(copy: CopyRow | undefined): object | null {
  if (!copy) return null;
  const { offer, from, version } = copy.shared;
  return { name: offer.name, kind: offer.kind, from, version, isTaken: isTaken(copy) };
}

export function createCopies(scope: Scope): Copies {
  const { db, topics, kinds, venue, link } = scope;
  const all = (): CopyRow[] => db.select().from(sharedCopies).all();
  const find = (key: string): CopyRow | undefined =>
    db.select().from(sharedCopies).where(eq(sharedCopies.key, key)).get();

  function save(change: Change, key: string, after: CopyRow | undefined): void {
    const before = find(key);
    db.delete(sharedCopies).where(eq(sharedCopies.key, key)).run();
    if (after) db.insert(sharedCopies).values(after).run();
    recordEdit(change, {
      kind: "shared-copy",
      id: key,
      before: journalled(before),
      after: journalled(after),
    });
    change.afterCommit(() => topics.changed("sharing"));
    if (!before) return;

    // Two templates may have one block.
    const held = new Set(
      db
        .select({ ids: sharedCopies.partIds })
        .from(sharedCopies)
        .all()
        .flatMap(({ ids }) => ids),
    );
    const shareable = kinds[before.shared.offer.kind];
    for (const id of before.partIds.filter((each) => !held.has(each))) {
      const kind = release(db, shareable, id);
      if (after?.partIds[0] === before.partIds[0]) shareable.discard?.(change, kind, id);
    }
  }

  function takeAgain(change: Change, copy: CopyRow): void {
    save(change, copy.key, { ...copy, partIds: takeIn(scope, change, copy.shared) });
  }

  function takeOrExplain(change: Change, shared: Shared, images: Map<string, Buffer>): string[] {
    const { sourceId, id, from, offer } = shared;
    const subject = `The ${offer.kind} ${offer.name}, from ${from},`;
    const idHere = itemOf(db, sourceId, offer.kind, id)?.id;
    const night = idHere === undefined ? undefined : kinds[offer.kind].busyWith?.(idHere);
    if (night !== undefined)
      refuse("tournament_running", `${subject} will be updated once ${night} is over.`);
    try {
      return takeIn(scope, change, shared, images);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const advice = error.kind === "invalid" ? " It may be from a newer version of Felt." : "";
      return refuse(error.code, `${subject} cannot be taken in. ${error.message}${advice}`);
    }
  }

  link.receive("shared", (change, { key, body: shared, images }) => {
    if (!shared) {
      save(change, key, undefined);
      return;
    }
    const [before, suits] = [find(key), suitsCurrency(shared.offer, venue.get().currency.code)];
    if (before?.shared.version === shared.version && isTaken(before) === suits) return;
    const partIds = suits ? takeOrExplain(change, shared, images) : [];
    save(change, key, { key, shared, partIds });
    // A template may have come before the league that it counts in.
    if (shared.offer.kind === "league" && before?.partIds[0] !== partIds[0])
      for (const copy of all().filter(isTaken))
        if (copy.shared.offer.kind === "template" && copy.shared.sourceId === shared.sourceId)
          takeAgain(change, copy);
  });

  link.onLeave((change) => {
    for (const { key } of all()) save(change, key, undefined);
  });

  link.offer("copy", {
    touchedBy: ({ kind, id }) => (kind === "shared-copy" ? [id] : kind === "venue" ? "all" : []),
    allIds: () =>
      db
        .select({ key: sharedCopies.key })
        .from(sharedCopies)
        .all()
        .map(({ key }) => key),
    read(key) {
      const copy = find(key);
      return copy
        ? { version: copy.shared.version, isTaken: isTaken(copy), currency: venue.get().currency.code }
        : null;
    },
  });

  return {
    view: () =>
      all()
        .map(({ partIds, shared: { offer, from, version } }) => ({
          ...{ kind: offer.kind, id: partIds[0] ?? null, name: offer.name, from, version, partIds },
          problem:
            partIds.length > 0
              ? null
              : `It is priced in ${offer.currency ?? ""}, and this venue uses ${venue.get().currency.code}. Felt never converts money.`,
        }))
        .sort((a, b) => a.name.localeCompare(b.name, "en")),
    catchUp(change, partId) {
      for (const copy of all()) if (copy.partIds.includes(partId)) takeAgain(change, copy);
    },
  };
}
