import { and, count, eq } from "drizzle-orm";
import { libraryKinds } from "#contract/templates.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { isSameJson } from "#domain/same.ts";
import { librarySchemas, type Content, type Draft, type Kind } from "#domain/structures/blocks.ts";
import { builtins } from "#domain/structures/builtin.ts";
import { validate } from "#domain/validation.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import { instant, type Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { requireUnshared } from "#leaf/platform/storage/shared-items.ts";
import { library } from "./tables.ts";

export const MAX_PER_KIND = 500;

/** Built-ins were never made at the venue, so they all bear one date. */
const SHIPPED_MS = Date.UTC(2026, 0, 1);

export type Item<Of extends Kind> = Content<Of> & {
  id: string;
  name: string;
  isBuiltin: boolean;
  createdAt: string;
  updatedAt: string;
};

/** Blocks and templates of every kind, built-in and the venue's own. */
export interface Store {
  /** Built-ins first, then by name. */
  list: <Of extends Kind>(kind: Of) => Item<Of>[];
  find: <Of extends Kind>(kind: Of, id: string) => Item<Of> | undefined;
  get: <Of extends Kind>(kind: Of, id: string) => Item<Of>;
  /** As `get`, but refuses one that is built in, or shared from another venue. */
  getOwn: <Of extends Kind>(kind: Of, id: string) => Item<Of>;
  create: <Of extends Kind>(change: Change, kind: Of, draft: Draft<Of>) => Item<Of>;
  replace: <Of extends Kind>(change: Change, kind: Of, id: string, draft: Draft<Of>) => Item<Of>;
  remove: (change: Change, kind: Kind, id: string) => void;
}

type Row = Omit<typeof library.$inferSelect, "kind">;

/** Keeps only the kind's own fields, and fills in the defaults of those added since it was saved. */
function contentOf(kind: Kind, value: unknown): object {
  return validate(librarySchemas[kind], value);
}

function itemOf<Of extends Kind>(kind: Of, { id, content, createdAtMs, updatedAtMs }: Row): Item<Of> {
  return {
    id,
    ...contentOf(kind, content),
    isBuiltin: Object.hasOwn(builtins[kind], id),
    createdAt: instant(createdAtMs),
    updatedAt: instant(updatedAtMs),
  } as Item<Of>;
}

/** As the API's paths spell it: `chip-set`. */
function journalKind(kind: Kind): string {
  return libraryKinds[kind].path.replace(/s$/, "");
}

function builtinRows(kind: Kind): Row[] {
  return Object.entries<unknown>(builtins[kind]).map(([id, content]) => ({
    id,
    content,
    createdAtMs: SHIPPED_MS,
    updatedAtMs: SHIPPED_MS,
  }));
}

export function createStore({ db, machine }: Platform): Store {
  const find: Store["find"] = (kind, id) => {
    const row =
      builtinRows(kind).find((builtin) => builtin.id === id) ??
      db
        .select()
        .from(library)
        .where(and(eq(library.id, id), eq(library.kind, kind)))
        .get();
    return row && itemOf(kind, row);
  };

  const get: Store["get"] = (kind, id) => find(kind, id) ?? refuseMissing(libraryKinds[kind].noun);

  const getOwn: Store["getOwn"] = (kind, id) => {
    const item = get(kind, id);
    if (item.isBuiltin)
      refuse(
        "builtin_read_only",
        `${item.name} is built in, so it cannot be changed or deleted. Duplicate it and edit the copy.`,
      );
    requireUnshared(db, item);
    return item;
  };

  return {
    find,
    get,
    getOwn,
    list(kind) {
      const own = db
        .select()
        .from(library)
        .where(eq(library.kind, kind))
        .all()
        .map((row) => itemOf(kind, row));
      own.sort((one, other) => alphabet.compare(one.name, other.name));
      return [...builtinRows(kind).map((row) => itemOf(kind, row)), ...own];
    },
    create(change, kind, draft) {
      const held = db.select({ items: count() }).from(library).where(eq(library.kind, kind)).get();
      if (held && held.items >= MAX_PER_KIND)
        refuse(
          "library_full",
          `A venue holds at most ${MAX_PER_KIND} ${libraryKinds[kind].noun}s of its own. Delete one first.`,
        );
      const content = contentOf(kind, draft);
      const row = { id: machine.newId(), kind, content, createdAtMs: change.atMs, updatedAtMs: change.atMs };
      db.insert(library).values(row).run();
      recordEdit(change, {
        kind: journalKind(kind),
        id: row.id,
        before: null,
        after: content,
        hasProse: true,
      });
      return itemOf(kind, row);
    },
    replace(change, kind, id, draft) {
      const [before, content] = [contentOf(kind, getOwn(kind, id)), contentOf(kind, draft)];
      if (!isSameJson(before, content)) {
        db.update(library).set({ content, updatedAtMs: change.atMs }).where(eq(library.id, id)).run();
        recordEdit(change, { kind: journalKind(kind), id, before, after: content, hasProse: true });
      }
      return get(kind, id);
    },
    remove(change, kind, id) {
      const before = contentOf(kind, getOwn(kind, id));
      db.delete(library).where(eq(library.id, id)).run();
      recordEdit(change, { kind: journalKind(kind), id, before, after: null, hasProse: true });
    },
  };
}
