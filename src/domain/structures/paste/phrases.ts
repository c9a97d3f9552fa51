import type { Field } from "./cells.ts";
import { isChips, isNone, LENGTH, splitStakes, tidy } from "./values.ts";

const AMOUNT = String.raw`(?:T?\p{Sc}|\bT)?\d+(?:[.,'’]\d+)*(?:[kM]\b)?`;
const NAMES: [Field, string][] = [
  ["bbAnte", "bba|(?:bb|big blind|button) ante"],
  ["ante", "antes?"],
  ["bringIn", "bring[ -]?in"],
  ["completion", "completion"],
  ["smallBet", "limits?"],
  ["smallBlind", "sb|small blind|blinds"],
  ["bigBlind", "bb|big blind"],
];
const NAME = `(?:${NAMES.map(([, words]) => words).join("|")})`;
const STAKES = String.raw`${AMOUNT}(?:(?: ?/ ?|[-–—])${AMOUNT}){0,2}`;
const LEVEL = String.raw`(?:level|lvl|round|l|#)\.? ?\d+[.:)]?`;
const TOKEN = new RegExp(
  [
    String.raw`(?<!\p{L})${LEVEL}`,
    String.raw`\b${NAME}:? ?${STAKES}`,
    // "25 ante", unless the ante's own amount follows.
    String.raw`${AMOUNT} (?:bba|(?:bb |big blind )?ante)\b(?!:? ?${AMOUNT}(?![\d:]| ?(?:m|h)))`,
    String.raw`${AMOUNT}(?: ?/ ?|[-–—])${STAKES}`,
    String.raw`\d\d?(?::\d\d)? ?[ap]m\b`,
    LENGTH,
    String.raw`${AMOUNT}(?![\p{L}\d])`,
    String.raw`[^\s,;()]+`,
  ].join("|"),
  "giu",
);

export function isLevelName(text: string): boolean {
  return new RegExp(`^${LEVEL}$`, "i").test(text);
}

export function isGame(text: string): boolean {
  return /hold.?em|omaha|stud|razz|draw|badugi|horse|\b(?:nlhe?|plo8?|lhe|o8)\b/i.test(text);
}

/** A cell that says what it is, such as "ante 25" or "20 min". */
export function labelled(text: string): [Field, string] | undefined {
  // "2M" is two million; "20m" is twenty minutes.
  if (new RegExp(`^(?:${LENGTH})$`, "iu").test(text) && !/\dM$|\.\d+m$/.test(text)) return ["length", text];
  for (const [field, words] of NAMES) {
    const [, after, before] =
      new RegExp(`^(?:(?:${words}):? ?(.+)|(.+) (?:${words}))$`, "i").exec(text) ?? [];
    const amount = after ?? before;
    if (amount && (isChips(amount) || splitStakes(amount))) return [field, amount];
  }
  return undefined;
}

export function isWords(text: string): boolean {
  const isTime = /^\d\d?(?::\d\d)? ?[ap]m$/i.test(text);
  return (
    /^\P{L}*\p{L}/u.test(text) &&
    !(isTime || isChips(text) || isNone(text) || isLevelName(text) || splitStakes(text) || labelled(text))
  );
}

/** The cells of a line that has only spaces between them. */
export function splitPlain(line: string, groupsBySpace: boolean): string[] {
  let text = line.replace(/^[*•-] (?=\S)/, "").replace(/^(\d+)[.):] /, "Level $1 ");
  const [level = ""] = new RegExp(`^${LEVEL} (?:[-–—] )?`, "i").exec(text) ?? [];
  text = text.slice(level.length).replace(/(?<=\d) (?=0\d\d\b)/g, "'");
  if (groupsBySpace && text.includes("/")) text = text.replace(/(?<=(?<![\d'])\d\d?) (?=\d{3}\b)/g, "'");
  // Between the first two amounts a dash joins them; elsewhere it stands for none.
  if (!text.includes("/"))
    text = text.replace(/^((?:\d+ )??[\d.,'kKM]+) [-–—] (?=\d)/, (whole, left: string) =>
      left.includes(" ") && Number(left.split(" ")[0]) * 2 >= Number(left.split(" ")[1]) ? whole : `${left}/`,
    );
  const cells: string[] = level ? [level.replace(/[ \-–—]+$/, "")] : [];
  for (const [token] of text.matchAll(TOKEN)) {
    const last = cells.at(-1);
    if (last && isWords(last) && isWords(token)) cells[cells.length - 1] = `${last} ${token}`;
    else cells.push(tidy(token));
  }
  return cells;
}

const BREAK = /\b(?:break|pause|pausa|pauze|dinner|lunch|interval|intermission|descanso|end of day)\b/i;
const COLOR_UP = String.raw`\b(?:remove|race(?:[ -]?off)?|(?:colou?r|chip)[ -]?(?:up|off)|chip race)\b`;
const CHIP = String.raw`${AMOUNT}k?(?:['’]?s)?(?![\d:]|[ -]?(?:min|h))`;
const REMOVAL = new RegExp(
  String.raw`${COLOR_UP}(?:[ :(]+(?:the |all |of )*(${CHIP}(?:(?:, | ?[&/] ?| and )${CHIP})*)(?: chips?)?)?`,
  "giu",
);

export function namesBreak(text: string): boolean {
  return BREAK.test(text) || new RegExp(COLOR_UP, "i").test(text);
}

export interface BreakWords {
  /** False for a line that only says which chip goes. */
  isBreak: boolean;
  length: string | undefined;
  chip: string | undefined;
  notes: string;
}

export function readBreak(text: string): BreakWords {
  const found: { chip?: string; length?: string } = {};
  const rest = text
    .replace(REMOVAL, (whole, chips: string | undefined) => {
      // The largest comes last, and takes the smaller ones with it.
      found.chip = chips?.split(/, | ?[&/] ?| and /).at(-1) ?? found.chip;
      return chips ? " " : whole;
    })
    .replace(new RegExp(LENGTH, "iu"), (length) => {
      found.length = length;
      return " ";
    })
    .replace(/(?<!day )(?<![\d.,])\b(?:[5-9]|[1-9]\d{1,2})\b(?![\d.,]|\p{L})/iu, (minutes) => {
      if (found.length) return minutes;
      found.length = minutes;
      return " ";
    });
  const notes = tidy(rest.replace(/\([\s,;]*\)/g, " ")).replace(
    /^[\s,;:&/*=–—-]+|(?:[\s,;:&/*=–—-]|\band$)+$/g,
    "",
  );
  return {
    isBreak: BREAK.test(text) || found.length !== undefined,
    length: found.length,
    chip: found.chip,
    notes: /^break(?: \d)?$/i.test(notes) ? "" : notes,
  };
}
