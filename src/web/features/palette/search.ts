import { fold } from "#domain/words.ts";

interface Findable {
  label: string;
  words?: string;
}

export interface Group<Item> {
  title: string;
  items: Item[];
}

const NO_MATCH = Infinity;

const wordsIn = (text: string): string[] =>
  fold(text)
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);

/** Lower is better. */
function rankOf({ label, words = "" }: Findable, typed: string[]): number {
  const own = wordsIn(label);
  const starts = (among: string[]): boolean =>
    typed.every((each) => among.some((word) => word.startsWith(each)));
  if (own.join(" ") === typed.join(" ")) return 0;
  if (own.join("").startsWith(typed.join(""))) return 1;
  if (starts(own)) return 2;
  if (starts([...own, ...wordsIn(words)])) return 3;
  return typed.every((each) => own.some((word) => word.includes(each))) ? 4 : NO_MATCH;
}

function ranked<Item extends Findable>(items: Item[], text: string): { item: Item; rank: number }[] {
  const typed = wordsIn(text);
  return items
    .map((item) => ({ item, rank: rankOf(item, typed) }))
    .filter(({ rank }) => rank !== NO_MATCH)
    .sort((a, b) => a.rank - b.rank);
}

/** What matches, best first, whatever the case, the accents and the order of the words. */
export function search<Item extends Findable>(items: Item[], text: string): Item[] {
  return ranked(items, text).map(({ item }) => item);
}

/** The groups that have a match, led by the one with the best. */
export function searchGroups<Item extends Findable>(groups: Group<Item>[], text: string): Group<Item>[] {
  return groups
    .map(({ title, items }) => ({ title, found: ranked(items, text) }))
    .flatMap(({ title, found }) => (found[0] ? [{ title, found, best: found[0].rank }] : []))
    .sort((a, b) => a.best - b.best)
    .map(({ title, found }) => ({ title, items: found.map(({ item }) => item) }));
}
