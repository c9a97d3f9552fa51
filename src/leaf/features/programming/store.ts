import { and, eq, inArray, ne } from "drizzle-orm";
import type { Playlist } from "#domain/programming/playlist.ts";
import { isFor, ranked, type Fallback } from "#domain/programming/ranking.ts";
import type { Slot } from "#domain/programming/slot.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import type { Dependencies } from "./dependencies.ts";
import { fallbacks, playlists, slots } from "./tables.ts";

export interface Store {
  /** By name. */
  playlists: () => Playlist[];
  /** By rank. */
  slots: () => Slot[];
  /** Those whose playlist has a sign. */
  filledSlots: () => Slot[];
  fallbacks: () => Fallback[];
  playlist: (id: string) => Playlist;
  slot: (id: string) => Slot;
  savePlaylist: (change: Change, playlist: Playlist) => Playlist;
  /** With its slots, and its use as a fallback. */
  removePlaylist: (change: Change, playlist: Playlist) => void;
  saveSlot: (change: Change, slot: Omit<Slot, "number">) => Slot;
  removeSlot: (change: Change, slot: Slot) => void;
  setFallback: (change: Change, place: Omit<Fallback, "playlistId">, playlistId: string | null) => void;
}

export function createStore({ db, screens }: Dependencies, onChanged: () => void): Store {
  const playlistOf = (id: string): Playlist | undefined =>
    db.select().from(playlists).where(eq(playlists.id, id)).get();
  const slotOf = (id: string): Slot | undefined => db.select().from(slots).where(eq(slots.id, id)).get();
  const allFallbacks = (): Fallback[] => db.select().from(fallbacks).all();

  function record(
    change: Change,
    kind: string,
    id: string,
    before: object | undefined,
    after: object | undefined,
  ): void {
    recordEdit(change, { kind, id, before: before ?? null, after: after ?? null });
    change.afterCommit(onChanged);
  }

  /** The audit trail knows a slot by its playlist. */
  const named = (slot: Slot | undefined): object | undefined =>
    slot && { name: playlistOf(slot.playlistId)?.name, ...slot };

  const removeSlot: Store["removeSlot"] = (change, slot) => {
    db.delete(slots).where(eq(slots.id, slot.id)).run();
    record(change, "slot", slot.id, named(slot), undefined);
  };

  const setFallback: Store["setFallback"] = (change, { scope, key }, playlistId) => {
    const before = allFallbacks().find((each) => isFor(each, scope, key));
    if (before)
      db.delete(fallbacks)
        .where(and(eq(fallbacks.scope, scope), eq(fallbacks.key, before.key)))
        .run();
    if (playlistId) db.insert(fallbacks).values({ scope, key, playlistId }).run();
    const screen = screens.all().find(({ id }) => id === key)?.name ?? "an unpaired screen";
    const name = `Fallback for ${{ venue: "the venue", group: key, screen }[scope]}`;
    const described = (id: string | null | undefined): object | undefined =>
      id ? { name, playlistId: id } : undefined;
    record(change, "slot", `fallback-${scope}-${key}`, described(before?.playlistId), described(playlistId));
  };

  return {
    playlists: () =>
      db
        .select()
        .from(playlists)
        .all()
        .sort((a, b) => alphabet.compare(a.name, b.name)),
    slots: () => ranked(db.select().from(slots).all()),
    filledSlots() {
      const filled = db.select({ id: playlists.id }).from(playlists).where(ne(playlists.items, []));
      return db.select().from(slots).where(inArray(slots.playlistId, filled)).all();
    },
    fallbacks: allFallbacks,
    playlist: (id) => playlistOf(id) ?? refuseMissing("playlist"),
    slot: (id) => slotOf(id) ?? refuseMissing("slot"),
    removeSlot,
    setFallback,
    savePlaylist(change, playlist) {
      record(change, "playlist", playlist.id, playlistOf(playlist.id), playlist);
      db.insert(playlists).values(playlist).onConflictDoUpdate({ target: playlists.id, set: playlist }).run();
      return playlist;
    },
    removePlaylist(change, playlist) {
      const { id } = playlist;
      for (const slot of db.select().from(slots).where(eq(slots.playlistId, id)).all())
        removeSlot(change, slot);
      for (const fallback of allFallbacks())
        if (fallback.playlistId === id) setFallback(change, fallback, null);
      db.delete(playlists).where(eq(playlists.id, id)).run();
      record(change, "playlist", id, playlist, undefined);
    },
    saveSlot(change, slot) {
      const before = slotOf(slot.id);
      const after = before
        ? db.update(slots).set(slot).where(eq(slots.id, slot.id)).returning().get()
        : db.insert(slots).values(slot).returning().get();
      record(change, "slot", slot.id, named(before), named(after));
      return after;
    },
  };
}
