import type { Traces } from "#domain/players/mentions.ts";
import { wordsOf } from "#domain/players/spellings.ts";

export const SOMEONE_ELSE = "[someone else]";

const WORD = /[\p{L}\p{N}\p{M}]+/gu;
/** Enough for a long name, an email or a phone number in pairs. */
const MOST_WORDS = 8;

const keyOf = (text: string): string => wordsOf(text).join("");
const keysOf = ({ names, contacts }: Traces): string[] => [...names, ...contacts].map(keyOf);

/** Takes other people's whole names, emails and phones out of a text. What they share with the player stays. */
export function withoutOthers(others: Traces, own: Traces): (text: string) => string {
  const keys = new Set(keysOf(others));
  for (const key of [...keysOf(own), ...own.names.flatMap(wordsOf), ...own.nicknames.map(keyOf)])
    keys.delete(key);

  return (text) => {
    const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ word, index, key: keyOf(word) }));
    let [result, copiedTo] = ["", 0];
    for (const [at, first] of words.entries()) {
      if (first.index < copiedTo) continue;
      const run = words.slice(at, at + MOST_WORDS);
      const isOthers = (_: unknown, last: number): boolean =>
        keys.has(run.slice(0, last + 1).reduce((key, each) => key + each.key, "")) &&
        // Will is a player, and will is a word.
        (last > 0 || !/^\p{Ll}/u.test(first.word));
      const last = run.findLast(isOthers);
      if (!last) continue;
      result += text.slice(copiedTo, first.index) + SOMEONE_ELSE;
      copiedTo = last.index + last.word.length;
    }
    return result + text.slice(copiedTo);
  };
}
