import { range } from "../lists.ts";
import { fold } from "../words.ts";
import { innerWordsOf, spellingsOf, withOneOpen, wordsOf } from "./spellings.ts";

/** The first letter of a term in the search index says what it is. Changing a term's form takes a re-index. */
export const KIND = {
  name: "n",
  word: "w",
  /** A word's first letters, ready made: gathering every word that starts with "m" is slow. */
  start: "s",
  /** A word with one letter left open. */
  open: "o",
  /** Words run together. */
  joined: "j",
  email: "e",
  phone: "p",
  /** The rest of a phone number, from each digit on. */
  digits: "d",
} as const;

/** A typo is forgiven within this many letters of a word's start. */
export const OPEN_LETTERS = 12;
export const START_LETTERS = 3;
export const LEAST_DIGITS = 4;
/** Enough to tell numbers apart, and short of any country or trunk prefix. */
const PHONE_DIGITS = 8;

export interface Findable {
  name: string;
  nickname?: string | null | undefined;
  email?: string | null | undefined;
  phone?: string | null | undefined;
}

/** Keeps punctuation apart while leaving only what the index takes for letters. */
function escaped(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, (mark) => `_${(mark.codePointAt(0) ?? 0).toString(36)}`);
}

/** The same for a name in any order. */
export function nameTerm(words: string[]): string {
  return KIND.name + words.toSorted().join("_");
}

export function nameTerms(name: string): string[] {
  return spellingsOf(name).map((words) => nameTerm(words.length > 0 ? words : [escaped(name)]));
}

export function emailTerm(email: string): string {
  return KIND.email + escaped(email);
}

export function lastDigits(phone: string): string {
  return phone
    .replace(/\D/g, "")
    .replace(/^0+(?=\d{6})/, "")
    .slice(-PHONE_DIGITS);
}

/** Nothing for what is too short, or too dull, to be anyone's own number. */
export function phoneTerms(phone: string): string[] {
  const digits = lastDigits(phone);
  return digits.length < 6 || /^(.)\1*$/.test(digits) ? [] : [KIND.phone + digits];
}

/** A number has no typos: "Player 12" is not "Player 13". */
export function isNumber(word: string): boolean {
  return /^\d+$/.test(word);
}

function startTerms(word: string): string[] {
  const letters = Array.from(word);
  return range(1, START_LETTERS).map((count) => KIND.start + letters.slice(0, count).join(""));
}

function wordTerms(name: string): string[] {
  const spellings = spellingsOf(name);
  const hyphenated = name.split(/\s+/).map((part) => wordsOf(part).join(""));
  const words = [...new Set([...spellings.flat(), ...hyphenated])].filter(Boolean);
  const open = words
    .filter((word) => !isNumber(word))
    .flatMap((word) => withOneOpen(Array.from(word).slice(0, OPEN_LETTERS)));
  const [plain = []] = spellings;
  return [
    ...[...words, ...words.flatMap(innerWordsOf)].flatMap((word) => [KIND.word + word, ...startTerms(word)]),
    ...open.map((form) => KIND.open + form),
    ...plain.map((_, from) => KIND.joined + plain.slice(from).join("")),
  ];
}

function digitTerms(phone: string): string[] {
  const digits = phone.replace(/\D/g, "");
  return Array.from(digits.slice(LEAST_DIGITS - 1), (_, from) => KIND.digits + digits.slice(from));
}

/** Everything that a player is found by, given their own record and those of their duplicates. */
export function termsOf(records: Findable[]): string {
  const terms = records.flatMap(({ name, nickname, email, phone }) => [
    ...nameTerms(name),
    ...wordTerms(name),
    ...(nickname ? wordTerms(nickname) : []),
    ...(email ? [emailTerm(email)] : []),
    ...(phone ? [...phoneTerms(phone), ...digitTerms(phone)] : []),
  ]);
  return [...new Set(terms)].join(" ");
}
