import { fold } from "../words.ts";
import { phoneKey } from "./import/likeness.ts";
import { spellingsOf } from "./spellings.ts";

/** What gives a person away in a text. */
export interface Traces {
  names: string[];
  nicknames: string[];
  /** Emails, phone numbers and cards. */
  contacts: string[];
}

export interface Mentions {
  /** Quick, and errs towards yes, so it may be asked of raw JSON. */
  mayBeIn: (text: string) => boolean;
  areIn: (text: string) => boolean;
  /** Never longer than the text, so that it still fits its field. */
  redact: (text: string, mark?: string) => string;
}

const MARK = "[erased]";
const LETTER = "[\\p{L}\\p{N}\\p{M}]";
/** Scripts that set no space around a name. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const SHORTEST_PART = 4;
/** A shorter word is taken for a name only with its capital: Mark and Green, but not a mark or a green chip. */
const SURE_LENGTH = 7;
const SHORTEST_PHONE = 7;

const wordsAsTyped = (text: string): string[] => text.normalize("NFC").match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
const withoutAside = (name: string): string => name.replace(/[([（].*/, "");
const isPhone = (term: string): boolean => !/\p{L}/u.test(term) && phoneKey(term).length >= SHORTEST_PHONE;

/** With or without its accents, and surname first or last. */
function patternsOf(term: string): string[] {
  if (isPhone(term)) return [`[+0]*${Array.from(phoneKey(term)).join("[\\s()./-]{0,3}")}`];
  const words = wordsAsTyped(term).map((word) => {
    const spellings = [word, word.normalize("NFD"), ...spellingsOf(word).map((each) => each.join(""))];
    return `(?:${[...new Set(spellings.filter(Boolean))].join("|")})`;
  });
  if (words.length === 0) return term === "" ? [] : [term.replace(/[$(-+./?[-^{-}]/g, "\\$&")];
  const gap = `[^\\p{L}\\p{N}]{${UNSPACED.test(term) ? 0 : 1},3}`;
  return [...new Set([words, [...words.slice(-1), ...words.slice(0, -1)]].map((order) => order.join(gap)))];
}

const anyOf = (patterns: string[]): string => patterns.join("|") || "(?!)";

/** `spared` are other people's longer names, such as "Mike Hall" when "Mike" is sought. */
export function mentionsOf(terms: string[], spared: string[] = []): Mentions {
  const loose = new RegExp(anyOf(terms.flatMap(patternsOf)), "iu");
  const whole = new RegExp(`^(?:${loose.source})$`, "iu");
  const longestFirst = [...terms, ...spared.filter((name) => loose.test(name))].sort(
    (a, b) => b.length - a.length,
  );
  const [unspaced, spaced] = [true, false].map((wanted) =>
    anyOf(longestFirst.filter((term) => UNSPACED.test(term) === wanted).flatMap(patternsOf)),
  );
  const exact = new RegExp(`${unspaced}|(?<!${LETTER})(?:${spaced})(?!${LETTER})`, "giu");

  const isTheirs = (found: string): boolean =>
    whole.test(found) && (found.length >= SURE_LENGTH || !/^\p{Ll}+$/u.test(found) || terms.includes(found));
  function redact(text: string, mark = MARK): string {
    if (!loose.test(text)) return text;
    return text.replace(exact, (found) =>
      !isTheirs(found) ? found : found.length < mark.length ? "…" : mark,
    );
  }
  return { redact, mayBeIn: (text) => loose.test(text), areIn: (text) => redact(text) !== text };
}

const wholeTermsOf = ({ names, nicknames, contacts }: Traces): string[] => [
  ...new Set([...names, ...names.map(withoutAside), ...nicknames, ...contacts]),
];

const partsOf = ({ names }: Traces): string[] =>
  names.flatMap((name) => wordsAsTyped(withoutAside(name))).filter(({ length }) => length >= SHORTEST_PART);

/** Finds whoever shares a name, a part of one, an email or a phone with them. */
export const likenessTo = (traces: Traces): Mentions =>
  mentionsOf([...wholeTermsOf(traces), ...partsOf(traces)]);

export interface Reach {
  /** For the nights that they played, where their name most likely means them. */
  nearby: Mentions;
  /** Only what no other player shares. */
  anywhere: Mentions;
}

/** `others` are the names and contacts of other players, or at least those that `likenessTo` finds. */
export function reachOf(traces: Traces, others: string[]): Reach {
  function isOwn(term: string): boolean {
    const { areIn } = mentionsOf([term, term.toLowerCase()]);
    return !others.some(areIn);
  }
  const [terms, parts] = [wholeTermsOf(traces), partsOf(traces).filter(isOwn)];
  return {
    nearby: mentionsOf([...terms, ...parts], others),
    anywhere: mentionsOf([...terms.filter(isOwn), ...parts], others),
  };
}

/** For a file, whose columns may hold a name in pieces. It errs towards yes. */
export function seekerOf({ names, contacts }: Traces): (text: string) => boolean {
  const wanted = [
    ...names.map((name) => wordsAsTyped(withoutAside(name))),
    ...contacts.map((contact) => [contact]),
  ].map((words) => words.map((word) => mentionsOf([word, fold(word)])));
  return (text) => wanted.some((words) => words.length > 0 && words.every(({ areIn }) => areIn(text)));
}

/** Rewrites the texts in a JSON value that stand under one of these keys, or under none. */
export function reworded<Value>(value: Value, keys: RegExp, reword: (text: string) => string): Value {
  function walk(each: unknown, isText: boolean): unknown {
    if (typeof each === "string") return isText ? reword(each) : each;
    if (Array.isArray(each)) return each.map((item) => walk(item, isText));
    if (typeof each !== "object" || each === null) return each;
    return Object.fromEntries(Object.entries(each).map(([key, item]) => [key, walk(item, keys.test(key))]));
  }
  return walk(value, true) as Value;
}
