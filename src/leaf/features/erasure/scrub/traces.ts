import type Sqlite from "better-sqlite3";
import type { Details } from "#domain/players/details.ts";
import { likenessTo, type Traces } from "#domain/players/mentions.ts";
import { namesOf } from "#domain/tdd/people.ts";
import { about, IDS } from "../sql.ts";

type Known = Partial<Details & { cardCode: string }>;
type Row = Omit<Known, "customFields"> & { customFields: string };

const DETAILS = "name, nickname, email, phone, custom_fields AS customFields";

const parsed = (row: Row): Known => ({
  ...row,
  customFields: JSON.parse(row.customFields) as Details["customFields"],
});

function tracesIn(all: Known[]): Traces {
  const distinct = (textsOf: (known: Known) => (string | null | undefined)[]): string[] => [
    ...new Set(all.flatMap(textsOf).flatMap((text) => (text ? [text] : []))),
  ];
  return {
    names: distinct(({ name = "", customFields }) => namesOf({ name, customFields })),
    nicknames: distinct(({ nickname }) => [nickname]),
    contacts: distinct(({ email, phone, cardCode }) => [email, phone, cardCode]),
  };
}

/** All that they are known by, and ever were. */
export function tracesOf(sqlite: Sqlite.Database, playerIds: string[]): Traces {
  const { rows, column } = about(sqlite, playerIds);
  const now = rows<Row>(`SELECT ${DETAILS}, card_code AS cardCode FROM players WHERE id IN ${IDS}`);
  const edits = column(`SELECT details FROM journal_personal WHERE subject_id IN ${IDS}`).flatMap(
    (details) => {
      const { before, after } = JSON.parse(details) as Partial<Record<"before" | "after", Known | null>>;
      return [before ?? {}, after ?? {}];
    },
  );
  return tracesIn([...now.map(parsed), ...edits]);
}

/** The names and contacts of every other player that `isWanted` lets through. */
export function othersThan(
  sqlite: Sqlite.Database,
  playerIds: string[],
  isWanted: (text: string) => boolean = () => true,
): Traces {
  const rows = about(sqlite, playerIds).rows<Row>(
    `SELECT ${DETAILS} FROM players WHERE NOT is_erased AND (is_listed OR merged_into NOTNULL) AND id NOT IN ${IDS}`,
  );
  return tracesIn(rows.filter((row) => isWanted(Object.values(row).join("\n"))).map(parsed));
}

export function othersLike(sqlite: Sqlite.Database, playerIds: string[], traces: Traces): string[] {
  const { mayBeIn } = likenessTo(traces);
  const { names, nicknames, contacts } = othersThan(sqlite, playerIds, mayBeIn);
  return [...names, ...nicknames, ...contacts].filter(mayBeIn);
}
