import { eq, sql } from "drizzle-orm";
import { refuseMissing } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { screens, type ScreenRow } from "./tables.ts";

export interface Registry {
  /** By group, then by name. */
  all: () => ScreenRow[];
  find: (id: string) => ScreenRow;
  byKey: (keyHash: string) => ScreenRow | undefined;
  keyHashes: () => Set<string>;
  inGroup: (group: string) => ScreenRow[];
  /** A screen that plays sound takes that from the rest of its group. */
  save: (change: Change, before: ScreenRow | null, after: ScreenRow) => void;
  remove: (change: Change, row: ScreenRow) => void;
}

/** Flat, so that the audit trail names each setting that changed. */
function described(row: ScreenRow | null): object | null {
  if (!row) return null;
  const { name, group, settings, override, keyHash } = row;
  return { name, group, ...settings, override, device: keyHash.slice(0, 8) };
}

export function createRegistry({ db, topics }: Platform): Registry {
  const withKey = db
    .select()
    .from(screens)
    .where(eq(screens.keyHash, sql.placeholder("keyHash")))
    .prepare();
  const keys = db.select({ keyHash: screens.keyHash }).from(screens).prepare();
  const all = (): ScreenRow[] =>
    db
      .select()
      .from(screens)
      .all()
      .sort((a, b) => alphabet.compare(a.group, b.group) || alphabet.compare(a.name, b.name));
  const inGroup = (group: string): ScreenRow[] => all().filter((row) => fold(row.group) === fold(group));

  function write(change: Change, id: string, before: ScreenRow | null, after: ScreenRow | null): void {
    db.delete(screens).where(eq(screens.id, id)).run();
    if (after) db.insert(screens).values(after).run();
    recordEdit(change, {
      kind: "screen",
      id,
      before: described(before),
      after: described(after),
      hasProse: true,
    });
    change.afterCommit(() => {
      topics.changed("screens*");
    });
  }

  return {
    all,
    inGroup,
    find: (id) => db.select().from(screens).where(eq(screens.id, id)).get() ?? refuseMissing("screen"),
    byKey: (keyHash) => withKey.get({ keyHash }),
    keyHashes: () => new Set(keys.all().map(({ keyHash }) => keyHash)),
    remove: (change, row) => write(change, row.id, row, null),
    save(change, before, after) {
      const others = inGroup(after.group).filter(({ id }) => id !== after.id);
      for (const other of after.settings.playsSound ? others : []) {
        if (other.settings.playsSound)
          write(change, other.id, other, { ...other, settings: { ...other.settings, playsSound: false } });
      }
      // "bar" joins "Bar".
      write(change, after.id, before, { ...after, group: others[0]?.group ?? after.group });
    },
  };
}
