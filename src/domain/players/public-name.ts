/** From the most open to the most private. */
export const NAME_CHOICES = ["full", "short", "nickname", "hidden"] as const;

export type NameChoice = (typeof NAME_CHOICES)[number];

const letters = new Intl.Segmenter("en");
/** What a desk adds to tell two people apart, as in "Mike Hall (plumber)". */
const ASIDE = /[([（].*?([)\]）]|$)/g;
const SUFFIX = /^([js]n?r|ii|iii|iv)\.?$/i;

function initialOf(word: string): string {
  return `${letters.segment(word).containing(word.search(/\p{L}/u))?.segment ?? ""}.`;
}

/** "Ann Lee Smith" and "Smith, Ann" are both "Ann S."; a name of one word is its initial. */
export function shortName(name: string): string | null {
  const words = name
    .replace(ASIDE, " ")
    .split(/[,，،]/)
    .reverse()
    .flatMap((part) => part.split(/[\s・]+/).filter((word) => /\p{L}/u.test(word) && !SUFFIX.test(word)));
  const [first, ...rest] = words;
  const last = rest.at(-1);
  if (first === undefined) return null;
  return last === undefined ? initialOf(first) : `${first} ${initialOf(last)}`;
}

/** Null for a player who is not named in public. */
export function publicNameOf(player: {
  name: string;
  nickname: string | null;
  nameChoice: NameChoice;
}): string | null {
  const { name, nickname, nameChoice } = player;
  if (nameChoice === "full") return name;
  if (nameChoice === "short") return shortName(name);
  return nameChoice === "nickname" ? nickname : null;
}

export function mostPrivate(choices: readonly NameChoice[]): NameChoice {
  return NAME_CHOICES.findLast((choice) => choices.includes(choice)) ?? "full";
}
