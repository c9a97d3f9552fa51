import { hash } from "node:crypto";
import { and, eq } from "drizzle-orm";
import type { Shared } from "#contract/core/sharing.ts";
import { refuse } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { sharedItems } from "#leaf/platform/storage/tables.ts";
import type { Media } from "../media/index.ts";
import type { Shareable, Shareables, Taking } from "./shareable.ts";
import { sharedOffers } from "./tables.ts";

export interface Scope {
  db: Database;
  media: Media;
  kinds: Shareables;
}

type ItemRow = typeof sharedItems.$inferSelect;

const [MOST_IN_NAME, MOST_OF_OWNER] = [80, 30];

/** The cut must not split a character. */
const cut = (text: string, length: number): string =>
  text
    .slice(0, length)
    .replace(/\p{Cs}$/u, "")
    .trim();

function digestOf(shareable: Shareable, { kind, id }: ItemRow): string | undefined {
  const state = shareable.stateOf(kind, id);
  return state && hash("sha256", JSON.stringify(state), "base64url");
}

export function itemOf(
  db: Database,
  sourceId: string,
  kind: string,
  sourceItemId: string,
): ItemRow | undefined {
  const isIt = and(
    eq(sharedItems.sourceId, sourceId),
    eq(sharedItems.kind, kind),
    eq(sharedItems.sourceItemId, sourceItemId),
  );
  return db.select().from(sharedItems).where(isIt).get();
}

/** Makes a part the venue's own, and returns its kind. */
export function release(db: Database, shareable: Shareable, id: string): string {
  const item = db.select().from(sharedItems).where(eq(sharedItems.id, id)).get() as ItemRow;
  db.update(sharedItems)
    .set({ releasedAs: digestOf(shareable, item) ?? "" })
    .where(eq(sharedItems.id, id))
    .run();
  return item.kind;
}

/** Makes or updates all the parts of a delivery. Returns their ids, the thing itself first. */
export function takeIn(
  { db, media, kinds }: Scope,
  change: Change,
  { sourceId, id, from, offer }: Shared,
  images = new Map<string, Buffer>(),
): string[] {
  const shareable = kinds[offer.kind];
  const partIds: string[] = [];

  /** What became the venue's own follows its owner again only if nobody has changed it or offered it since. */
  const follows = (item: ItemRow): boolean =>
    item.releasedAs === null ||
    (item.releasedAs === digestOf(shareable, item) &&
      !db.select().from(sharedOffers).where(eq(sharedOffers.id, item.id)).get());

  const taking: Taking = {
    change,
    id,
    idHere: (kind, sourceItemId) => itemOf(db, sourceId, kind, sourceItemId)?.id,
    put(kind, sourceItemId, write) {
      const before = itemOf(db, sourceId, kind, sourceItemId);
      const followedId = before && follows(before) ? before.id : undefined;
      // With its row gone it is not locked, so it is written by the same code, and checks, as what is typed.
      if (before) db.delete(sharedItems).where(eq(sharedItems.id, before.id)).run();
      const partId = write(followedId);
      db.insert(sharedItems).values({ id: partId, kind, sourceId, sourceItemId, sourceName: from }).run();
      if (kind === offer.kind) partIds.unshift(partId);
      else partIds.push(partId);
      return partId;
    },
    nameAmong(others, ownId, name) {
      if (!others.some((other) => other.id !== ownId && fold(other.name) === fold(name))) return name;
      const ending = ` (${cut(from, MOST_OF_OWNER)})`;
      return cut(name, MOST_IN_NAME - ending.length) + ending;
    },
    image(sourceImageId, current) {
      if (sourceImageId === null) return null;
      const bytes = images.get(sourceImageId) ?? refuse("image_missing", "An image did not come with it.");
      return current && media.bytesOf(current)?.equals(bytes) ? current : media.add(change, bytes, true).id;
    },
  };
  shareable.take(taking, offer.content);
  return partIds;
}
