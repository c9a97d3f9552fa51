import { slipsOf, spellingsOf, wordsOf } from "./spellings.ts";
import {
  emailTerm,
  isNumber,
  KIND,
  lastDigits,
  LEAST_DIGITS,
  nameTerm,
  nameTerms,
  OPEN_LETTERS,
  phoneTerms,
  START_LETTERS,
  type Findable,
} from "./terms.ts";

// FTS5 queries over the terms of terms.ts. Every term is quoted, and none can hold a quote.

const MOST_WORDS = 6;
/** From here a word may be both unfinished and mistyped. Shorter, that would match half the room. */
const LEAST_UNFINISHED = 5;

/** Best first. An empty query finds nobody. */
export type Tiers<Label> = [label: Label, query: string][];

export const exactly = (term: string): string => `"${term}"`;
const starting = (term: string): string => `"${term}"*`;

function joinedBy(operator: string, queries: string[]): string {
  const distinct = [...new Set(queries)].filter(Boolean);
  return distinct.length > 0 ? `(${distinct.join(` ${operator} `)})` : "";
}
const anyOf = (queries: string[]): string => joinedBy("OR", queries);

function everyWord(text: string, queryOf: (word: string) => string): string {
  return anyOf(spellingsOf(text).map((words) => joinedBy("AND", words.slice(0, MOST_WORDS).map(queryOf))));
}

function startingWith(word: string): string {
  return Array.from(word).length > START_LETTERS ? starting(KIND.word + word) : exactly(KIND.start + word);
}

/** Whole words one typo away, or with `isUnfinished` any that start so. */
function slipsFrom(word: string, isUnfinished = false): string {
  if (isNumber(word)) return "";
  const letters = Array.from(word);
  const isCut = letters.length >= OPEN_LETTERS;
  const find = isCut || (isUnfinished && letters.length >= LEAST_UNFINISHED) ? starting : exactly;
  const { whole, open } = slipsOf(letters.slice(0, OPEN_LETTERS - 1));
  return anyOf([
    ...whole.map((slip) => find(KIND.word + slip)),
    ...open.map((slip) => find(KIND.open + slip)),
  ]);
}

function byContact(text: string): string {
  const digits = /^[\d\s+()./-]+$/.test(text) ? lastDigits(text) : "";
  if (digits.length >= LEAST_DIGITS) return starting(KIND.digits + digits);
  return /^\S{3,}$/.test(text) ? starting(emailTerm(text)) : "";
}

export interface SearchFacts {
  seesContacts: boolean;
  /** Whether any term in the index starts so. */
  isKnown: (start: string) => boolean;
}

export function searchTiers(
  text: string,
  { seesContacts, isKnown }: SearchFacts,
): Tiers<"name" | "start" | "contact" | "near"> {
  const joined = wordsOf(text).join("");
  // A word that starts somebody's name is not taken to be both unfinished and mistyped: that is rare, and slow.
  const near = [
    everyWord(text, (word) => anyOf([startingWith(word), slipsFrom(word, !isKnown(KIND.word + word))])),
    joined.length > START_LETTERS ? starting(KIND.joined + joined) : "",
  ];
  return [
    ["name", anyOf(nameTerms(text).map(exactly))],
    ["start", everyWord(text, startingWith)],
    ["contact", seesContacts ? byContact(text) : ""],
    ["near", text.includes("@") ? "" : anyOf(near)],
  ];
}

/** Names with all of these words, give or take a typo in each. */
export function nearName(name: string): string {
  return everyWord(name, (word) => anyOf([exactly(KIND.word + word), slipsFrom(word)]));
}

export function likenessTiers({
  name,
  email,
  phone,
}: Omit<Findable, "name"> & { name?: string | undefined }): Tiers<"email" | "phone" | "name" | "near"> {
  const words = wordsOf(name ?? "").slice(0, MOST_WORDS);
  // "Mike Smith" may be the "Mike" of last week.
  const shorter = words.length > 1 ? words.map((_, at) => nameTerm(words.toSpliced(at, 1))) : [];
  return [
    ["email", email ? exactly(emailTerm(email)) : ""],
    ["phone", anyOf(phoneTerms(phone ?? "").map(exactly))],
    ["name", name ? anyOf(nameTerms(name).map(exactly)) : ""],
    ["near", anyOf([nearName(name ?? ""), ...shorter.map(exactly)])],
  ];
}
