import { and, eq, inArray, notLike } from "drizzle-orm";
import { digestOf } from "#leaf/platform/http/files.ts";
import type { House } from "./house.ts";
import { historyLinks, type Link, type LinkKind } from "./tables.ts";

const HASHED = "erased:";

/** An erased player's key, by which their files are still known, and which says nothing itself. */
export const hashedKeyOf = (key: string): string =>
  key.startsWith(HASHED) ? key : HASHED + digestOf(Buffer.from(key));

/** What an earlier import took this key for. It may since have been deleted. */
export function linkOf({ db }: House, kind: LinkKind, key: string): Link | undefined {
  const keys = kind === "player" ? [key, hashedKeyOf(key)] : [key];
  return db
    .select()
    .from(historyLinks)
    .where(and(eq(historyLinks.kind, kind), inArray(historyLinks.key, keys)))
    .get();
}

export const linkedId = (house: House, kind: LinkKind, key: string): string | undefined =>
  linkOf(house, kind, key)?.id;

/** The ids that a player had in other programs and venues, as `save:ID` or `archive:ID`. */
export function aliasesOf({ db, players }: House, playerId: string): string[] {
  if (players.isErased(playerId)) return [];
  const { id, kind, key } = historyLinks;
  const isTheirs = and(inArray(id, players.idsOf(playerId)), eq(kind, "player"), notLike(key, "list:%"));
  return db
    .select({ key })
    .from(historyLinks)
    .where(isTheirs)
    .all()
    .map((link) => link.key);
}

function editableOf({ players, leagues: { store } }: House, kind: LinkKind, id: string): unknown {
  if (kind === "player") return { ...players.get(id), visits: null, publicName: null };
  // A season's dates are left out, since later imports widen them.
  if (kind === "season") return [store.season(id).name, store.season(id).rules];
  return kind === "league" ? store.league(id) : null;
}

/** Differs once a player, league or season has been edited. Null for other kinds. */
export function digestOfMade(house: House, kind: LinkKind, id: string): string | null {
  const editable = editableOf(house, kind, id);
  return editable === null ? null : digestOf(Buffer.from(JSON.stringify(editable)));
}
