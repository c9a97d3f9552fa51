import type { EntryView } from "#contract/entries.ts";
import { fold } from "#domain/words.ts";

export interface Group {
  id: string;
  name: string;
  players: EntryView[];
}

/** The players that a search by name or table finds, without the groups that it leaves empty. */
export function narrowed(groups: Group[], text: string, keeps: (entry: EntryView) => boolean): Group[] {
  const words = fold(text).split(" ");
  const isFound = ({ name, tableName }: EntryView): boolean =>
    words.every((word) => fold(`${name} ${tableName ?? ""}`).includes(word));
  return groups
    .map((group) => ({ ...group, players: group.players.filter((entry) => keeps(entry) && isFound(entry)) }))
    .filter(({ players }) => players.length > 0);
}
