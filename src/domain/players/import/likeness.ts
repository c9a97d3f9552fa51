import { fold } from "../../words.ts";

/** Short forms that spelling alone would not tie to the full name. */
const SHORT_FORMS =
  `bob rob bobby robert, bill billy will william, mike mick michael, jim jimmy james, joe joey joseph,
  tom tommy thomas, dave david, dick rick richard, tony anthony, steve stephen steven, nick nicholas, andy drew andrew,
  ted eddie edward, jack johnny john, jake jacob, chuck charlie charles, danny daniel, liz beth elizabeth,
  kate katie katherine catherine, jenny jennifer, sue susan, maggie meg margaret, pepe jose, paco francisco`
    .split(",")
    .map((group) => group.trim().split(" "));

const GENERATION = /^(jr|sr|junior|senior|ii|iii|\d+)$/;

/** One letter added, lost, changed or swapped. Never the last: Daniel and Daniela, or Mario and Maria, are two. */
function isTypoOf(short: string, long: string): boolean {
  let at = 0;
  while (at < short.length && short[at] === long[at]) at += 1;
  if (at === 0 || at >= long.length - 1) return false;
  if (short.length < long.length) return short.slice(at) === long.slice(at + 1);
  const isSwap =
    short[at] === long[at + 1] && short[at + 1] === long[at] && short.slice(at + 2) === long.slice(at + 2);
  return isSwap || (short.length >= 5 && short.slice(at + 1) === long.slice(at + 1));
}

function areAkin(one = "", other = ""): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  return (
    short === long ||
    (long.startsWith(short) &&
      (short.length === 1 || (short.length >= 3 && long.length - short.length >= 2))) ||
    isTypoOf(short, long) ||
    SHORT_FORMS.some((group) => group.includes(short) && group.includes(long))
  );
}

function wordsOf(name: string): { words: string[]; generation: string } {
  const all = fold(name)
    .replace(/['’]/g, "")
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
  return {
    words: all.filter((word) => !GENERATION.test(word)),
    generation: all.filter((word) => GENERATION.test(word)).join(),
  };
}

/** Whether two names on one email address can be one person. `mayHaveMarried` lets the last name differ. */
export function couldBeOnePerson(one: string, other: string, mayHaveMarried: boolean): boolean {
  const [a, b] = [wordsOf(one), wordsOf(other)];
  if (a.generation !== b.generation && (!mayHaveMarried || (a.generation && b.generation))) return false;
  const [few, many] = a.words.length <= b.words.length ? [a.words, b.words] : [b.words, a.words];
  if (few.length === 0) return false;
  if (
    few.every((word) => many.some((each) => areAkin(word, each))) &&
    many.some((each) => areAkin(few[0], each))
  ) {
    // "B. Berg" is not "Ann Berg", although B could stand for Berg.
    if (areAkin(few[0], many[0]) || (few[0]?.length ?? 0) > 1) return true;
  }
  return areAkin(few[0], many[0]) && (mayHaveMarried || areAkin(few.at(-1), many.at(-1)));
}

/** A word processor curls apostrophes and lengthens dashes, and a hyphen comes and goes. */
export const nameKey = (name: string): string =>
  fold(name.replace(/[‘’ʼ`´]/g, "'").replace(/\p{Pd}/gu, " ")) || name;

/** Empty if it holds no number. */
export const phoneKey = (phone?: string | null): string =>
  (phone ?? "").replace(/\(0\)|\D/g, "").replace(/^0+/, "");

/** With or without the country's code. */
export function isSamePhone(one: string, other: string): boolean {
  return (
    one === other || (Math.min(one.length, other.length) >= 7 && (one.endsWith(other) || other.endsWith(one)))
  );
}
