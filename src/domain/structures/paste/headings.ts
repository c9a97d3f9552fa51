import { fold } from "../../words.ts";
import type { Field } from "./cells.ts";

/** What a pasted column holds. `blinds` and `limits` have both amounts in one cell. */
export type Meaning = Field | "blinds" | "limits" | "number" | "start" | "ignored";

const SYNONYMS: [Meaning, string][] = [
  ["number", "level|levels|lvl|lv|round|no|nr|(level|round) (no|number)|type|level type|niveau|nivel|runde"],
  ["smallBlind", "sb|small|(small|sm|little|lille|petite) ?blinde?s?|blind 1"],
  ["bigBlind", "bb|big|(big|large|store|grosse) ?blinde?s?|blind 2"],
  ["blinds", "blinde?s?|sb bb|small big( blinds?)?|ciegas|stakes|blinds? levels?"],
  ["bbAnte", "bba|(bb|big blind|button|btn|table) ?antes?|antes? (bb|bba|big blind)"],
  ["studAnte", "stud antes?|antes? stud"],
  ["ante", "antes?"],
  ["limits", "limits?|(betting|stud) limits?|bets"],
  ["smallBet", "(small|low|lower) ?(bet|limit)|limit 1"],
  ["bigBet", "(big|high|upper) ?(bet|limit)|limit 2"],
  ["bringIn", "(stud )?bring ?in|low card|force"],
  ["completion", "(stud )?complet(ion|e)"],
  [
    "length",
    "((level|round) )?(duration|length|time|minutes?|mins?|seconds|secs|hours)( in)?( (minutes|mins?|seconds|secs?|hours))?|dauer|minuten|minutter|duree|duracion|tid",
  ],
  ["start", "starts?( time| at)?|elapsed( time)?|(total|running) time|time elapsed|clock"],
  ["game", "games?|game ?type|variant"],
  ["colorUp", "(colou?r|chip) ?ups?|(chip )?race( off)?|remove( chips?)?"],
  ["notes", "notes?|comments?|remarks?|info|description"],
];
const PATTERNS = SYNONYMS.map(([meaning, words]) => [meaning, new RegExp(`^(?:${words})$`)] as const);

export function meaningOf(heading: string): Meaning | undefined {
  if (heading === "#") return "number";
  for (const text of [heading, heading.replace(/[([].*/, "")]) {
    const words = fold(text.replaceAll(".", "").replace(/[^\p{L}\d]+/gu, " "));
    const found = PATTERNS.find(([, pattern]) => pattern.test(words));
    if (found) return found[0];
  }
  return undefined;
}

export function isHeading(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  const known = filled.map(meaningOf).filter((meaning) => meaning !== undefined);
  const hasStakes = known.some((meaning) => /blind|bet|limits|bringIn|completion/i.test(meaning));
  return hasStakes && known.length >= Math.min(2, filled.length) && !filled.some((cell) => /^\d/.test(cell));
}

/** Headings with only spaces between them: the longest known phrase wins. */
export function splitHeadings(line: string): string[] {
  const words = line.split(" ");
  const headings: string[] = [];
  while (words.length > 0) {
    const size = [3, 2].find((count) => {
      const phrase = words.slice(0, count).join(" ");
      const isBare = !phrase.includes("(") || (count === 2 && phrase.endsWith(")"));
      // "SB BB Ante" is three columns, unless the big blind has had its own already.
      const takesBigBlind =
        /^(bb|big blind) ante/i.test(phrase) && meaningOf(headings.at(-1) ?? "") === "smallBlind";
      const isTwo = /^(sb bb|small big|level (dur|len|time|min)|ante b|blinds level)/i.test(phrase);
      return isBare && !takesBigBlind && !isTwo && meaningOf(phrase) !== undefined;
    });
    headings.push(words.splice(0, size ?? 1).join(" "));
  }
  return headings;
}
