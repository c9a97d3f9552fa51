import { blob, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ImportCounts, ImportedItem } from "#contract/history.ts";
import type { ArchivedNight } from "#domain/history/archive.ts";
import type { NightRecord } from "#domain/history/record.ts";
import type { Details } from "#domain/players/details.ts";
import type { Kind } from "#domain/structures/blocks.ts";
import type { WholeNight } from "./read/reading.ts";

// Files, notes, logs and filled details can name people, which is why they are here and not in the journal.

export type LinkKind = Kind | "player" | "details" | "league" | "season" | "adjustment";

export const historyImports = sqliteTable("history_imports", {
  id: text("id").primaryKey(),
  atMs: integer("at_ms").notNull(),
  operatorId: text("operator_id"),
  isUndone: integer("is_undone", { mode: "boolean" }).notNull(),
  counts: text("counts", { mode: "json" }).$type<ImportCounts>().notNull(),
  items: text("items", { mode: "json" }).$type<ImportedItem[]>().notNull(),
});

export const historyFiles = sqliteTable("history_files", {
  digest: text("digest").primaryKey(),
  importId: text("import_id").notNull(),
  name: text("name").notNull(),
  /** Empty if it names a player who was erased. */
  packed: blob("packed", { mode: "buffer" }).notNull(),
});

/** What another program's id stands for here, and whether an import made it. */
export const historyLinks = sqliteTable("history_links", {
  kind: text("kind").$type<LinkKind>().notNull(),
  key: text("key").notNull(),
  id: text("id").notNull(),
  importId: text("import_id").notNull(),
  isMade: integer("is_made", { mode: "boolean" }).notNull(),
  /** Of kind `details`: the empty fields of a known player that were filled. */
  filled: text("filled", { mode: "json" }).$type<Partial<Details>>(),
  /** Of a player, league or season as it was made, by which an undo knows one that was edited. */
  digest: text("digest"),
});

export const importedNights = sqliteTable("imported_nights", {
  tournamentId: text("tournament_id").primaryKey(),
  key: text("key").notNull(),
  digest: text("digest").notNull(),
  importId: text("import_id").notNull(),
  file: text("file").notNull(),
  fileDigest: text("file_digest").notNull(),
  warnings: text("warnings", { mode: "json" }).$type<string[]>().notNull(),
  notes: text("notes").notNull(),
  log: text("log", { mode: "json" }).$type<ArchivedNight["log"]>().notNull(),
  /** The copies that stood before this one, the latest first, for an undo to put back. */
  replaced: text("replaced", { mode: "json" }).$type<EarlierCopy[]>(),
});

export interface EarlierCopy {
  source: {
    digest: string;
    importId: string;
    file: string;
    fileDigest: string;
    warnings: string[];
    notes: string;
    log: ArchivedNight["log"];
  };
  record: NightRecord;
  seasons: WholeNight["seasons"];
}

export type ImportedNight = typeof importedNights.$inferSelect;
export type Link = typeof historyLinks.$inferSelect;
