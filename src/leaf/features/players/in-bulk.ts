// For thousands of players at once, where a query for each would be most of the work.
import { isNotNull, sql } from "drizzle-orm";
import { publicNameOf } from "#domain/players/public-name.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { choiceOf } from "./passports.ts";
import type { PlayerRecords } from "./records.ts";
import { players } from "./tables.ts";

export interface InBulk {
  /** The id that each duplicate is kept under. */
  keptIds: () => Map<string, string>;
  /** Of players who are not themselves duplicates. */
  publicNamesOf: (ids: readonly string[]) => Map<string, string | null>;
}

export function inBulk(db: Database, records: PlayerRecords): InBulk {
  const { id, name, nickname, nameChoice, passport, mergedInto } = players;

  function keptIds(): Map<string, string> {
    const rows = db.select({ id, mergedInto }).from(players).where(isNotNull(mergedInto)).all();
    const into = new Map(rows.map((row) => [row.id, row.mergedInto]));
    function keptIdOf(each: string): string {
      const next = into.get(each);
      return next ? keptIdOf(next) : each;
    }
    return new Map(rows.map((row) => [row.id, keptIdOf(row.id)]));
  }

  return {
    keptIds,
    publicNamesOf(ids) {
      const withDuplicates = new Set(keptIds().values());
      return new Map(
        db
          .select({ id, name, nickname, nameChoice, passport })
          .from(players)
          .where(sql`${id} IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`)
          .all()
          .map((row) => [
            row.id,
            withDuplicates.has(row.id)
              ? records.view(records.own(row.id)).publicName
              : publicNameOf({ name: row.name, nickname: row.nickname, nameChoice: choiceOf(row) }),
          ]),
      );
    },
  };
}
