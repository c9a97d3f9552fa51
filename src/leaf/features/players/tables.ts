import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { PlayerView, ProfileField } from "#contract/players.ts";

/** A record's tie to a Felt profile, whose details are written into that very row. */
export interface Passport {
  linkId: string;
  linkedAt: string;
  fields: ProfileField[];
  /** The most that they allow in public, at any venue. */
  nameChoice: PlayerView["nameChoice"];
  /** Core's id of the photo. */
  photoId: string | null;
  /** What the venue had in their place, and gets back. */
  setAside: Partial<Record<"photoId" | "email" | "phone", string | null>>;
}

export const players = sqliteTable("players", {
  /** Their row in the search index. A bare rowid could change when the file is compacted. */
  serial: integer("serial").primaryKey(),
  id: text("id").notNull(),
  name: text("name").notNull(),
  foldedName: text("folded_name").notNull(),
  nickname: text("nickname"),
  email: text("email"),
  phone: text("phone"),
  notes: text("notes"),
  customFields: text("custom_fields", { mode: "json" }).$type<PlayerView["customFields"]>().notNull(),
  nameChoice: text("name_choice").$type<PlayerView["nameChoice"]>().notNull(),
  /** The most private choice that they had before one made during a merge. Undoing the merge brings it back. */
  unmergedChoice: text("unmerged_choice").$type<PlayerView["nameChoice"]>(),
  photoId: text("photo_id"),
  /** What their QR card holds. Unlike the id, it can be replaced when a card is lost. */
  cardCode: text("card_code").notNull(),
  barred: text("barred", { mode: "json" }).$type<NonNullable<PlayerView["barred"]>>(),
  /** A duplicate keeps its row and its history, and is read as the player it was merged into. */
  mergedInto: text("merged_into"),
  passport: text("passport", { mode: "json" }).$type<Passport>(),
  /** False for the numbered stand-ins of a counts-only tournament. */
  isListed: integer("is_listed", { mode: "boolean" }).notNull(),
  /** Their results stand, under no name. Such a row is never listed. */
  isErased: integer("is_erased", { mode: "boolean" }).notNull(),
  /** Tournaments entered, their merged duplicates' too, which puts regulars first in a search. */
  visits: integer("visits").notNull(),
  createdAtMs: integer("created_at_ms").notNull(),
});

export type PlayerRow = typeof players.$inferSelect;

export const namesakes = sqliteTable("namesakes", {
  firstId: text("first_id").notNull(),
  secondId: text("second_id").notNull(),
});

export const erasedNames = sqliteTable("erased_names", {
  mark: text("mark").primaryKey(),
});
