import { hash } from "node:crypto";
import type { Details } from "#domain/players/details.ts";
import { wordsOf } from "#domain/players/spellings.ts";
import { namesOf } from "#domain/tdd/people.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { erasedNames } from "./tables.ts";

/** Stored, so it may never change. The same whatever the name's case, accents and order. */
function markOf(name: string): string {
  const words = wordsOf(name).sort().join(" ") || name;
  return hash("sha256", words, "hex").slice(0, 12);
}

/** Notes that someone of these names was erased, so that no import brings them back unnoticed. */
export function markNames(db: Database, names: string[]): void {
  for (const name of names)
    db.insert(erasedNames)
      .values({ mark: markOf(name) })
      .onConflictDoNothing()
      .run();
}

export const marksIn = (db: Database): Set<string> =>
  new Set(
    db
      .select()
      .from(erasedNames)
      .all()
      .map(({ mark }) => mark),
  );

export const isMarked = (marks: Set<string>, details: Details): boolean =>
  marks.size > 0 && namesOf(details).some((name) => marks.has(markOf(name)));
