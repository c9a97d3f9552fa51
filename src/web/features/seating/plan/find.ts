import { fold } from "#domain/words.ts";

interface Findable {
  name: string;
  players: { id: string; name: string }[];
}

export interface Found<Table> {
  tables: Table[];
  /** The players that the text names. */
  entryIds: Set<string>;
}

/** A number is matched whole, so that "table 1" does not bring up ten more. */
function hasAll(name: string, words: string[]): boolean {
  const folded = fold(name);
  const numbers: string[] = folded.match(/\d+/g) ?? [];
  return words.every((word) => (/^\d+$/.test(word) ? numbers.includes(word) : folded.includes(word)));
}

/** The tables that have this name, or a player of this name. */
export function find<Table extends Findable>(tables: Table[], text: string): Found<Table> {
  const words = fold(text).split(" ").filter(Boolean);
  if (words.length === 0) return { tables, entryIds: new Set() };
  const named = tables.flatMap(({ players }) => players).filter(({ name }) => hasAll(name, words));
  const entryIds = new Set(named.map(({ id }) => id));
  return {
    tables: tables.filter(
      ({ name, players }) => hasAll(name, words) || players.some(({ id }) => entryIds.has(id)),
    ),
    entryIds,
  };
}
