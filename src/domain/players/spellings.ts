import { fold } from "../words.ts";

const NOT_IN_A_WORD = /[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/u;
const spelledOut: Record<string, string> = { ä: "ae", ö: "oe", ø: "oe", ü: "ue", å: "aa" };

/** Where a word may start in a script that is written without spaces. Folding splits Hangul into its letters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}\u1100-\u115f]/gu;

/** Stands for any one letter. No word holds it. */
const ANY = "_";

export function wordsOf(text: string): string[] {
  return fold(text).split(NOT_IN_A_WORD).filter(Boolean);
}

/** The words of a name, and again as a passport spells them if that differs: "soren", then "soeren". */
export function spellingsOf(name: string): string[][] {
  const lower = name.normalize("NFC").toLowerCase();
  const passport = lower.replace(/[äöøüå]/g, (letter) => spelledOut[letter] ?? letter);
  return (passport === lower ? [lower] : [lower, passport]).map(wordsOf);
}

/** What a word also answers to: "太郎" in "山田太郎", and an Arabic name without its article. */
export function innerWordsOf(word: string): string[] {
  const tails = [...word.matchAll(UNSPACED)].map(({ index }) => word.slice(index));
  return /^ال../.test(word) ? [word.slice(2)] : tails;
}

/** The word with each letter in turn left open: "_nn", "a_n", "an_". */
export function withOneOpen(letters: string[]): string[] {
  return letters.map((_, at) => letters.with(at, ANY).join(""));
}

/**
 * What may have been meant. `whole` are words: a letter too many, or two swapped. `open` are forms of
 * `withOneOpen`: a letter wrong or missing. Of two letters none is dropped or replaced: that would match anyone.
 */
export function slipsOf(letters: string[]): { whole: string[]; open: string[] } {
  if (letters.length < 2) return { whole: [], open: [] };
  const swapped = letters
    .slice(1)
    .map((next, at) => letters.toSpliced(at, 2, next, letters[at] ?? "").join(""));
  const missing = [...letters, ""].map((_, at) => letters.toSpliced(at, 0, ANY).join(""));
  if (letters.length === 2) return { whole: swapped, open: missing };
  const extra = letters.map((_, at) => letters.toSpliced(at, 1).join(""));
  return { whole: [...swapped, ...extra], open: [...missing, ...withOneOpen(letters)] };
}
