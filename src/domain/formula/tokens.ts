import { failAt, type Span } from "./fault.ts";

export interface Token extends Span {
  kind: "number" | "text" | "name" | "sign" | "end";
  /** A sign in its one spelling, a name as typed, or a text without its quotes. */
  text: string;
  isAfterNewline: boolean;
}

const SPELLINGS = new Map([
  ["==", "="],
  ["is", "="],
  ["<>", "!="],
  ["&&", "and"],
  ["and", "and"],
  ["||", "or"],
  ["or", "or"],
  ["not", "not"],
  // What a word processor or a web page makes of a formula.
  ["\u2212", "-"],
  ["\u2013", "-"],
  ["\u00d7", "*"],
]);

const PATTERNS = [
  ["space", /(?:[\s\u200b]|\/\/[^\r\n]*)+/y],
  ["number", /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy],
  ["name", /[\p{L}_][\p{L}\p{N}_]*/uy],
  ["text", /["“”][^"“”\r\n]*["“”]/y],
  ["sign", /==|!=|<>|<=|>=|&&|\|\||[-+*/%^=<>!(),;\u2212\u2013\u00d7]/y],
] as const;

function matchAt(source: string, from: number): [(typeof PATTERNS)[number][0], string] {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = from;
    const [found] = pattern.exec(source) ?? [];
    if (found) return [kind, found];
  }
  const character = String.fromCodePoint(source.codePointAt(from) ?? 0);
  const span = { from, to: from + character.length };
  if (/["“”]/.test(character)) failAt(span, "This text has no closing quote.");
  return failAt(span, `${JSON.stringify(character)} means nothing in a formula.`);
}

export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let isAfterNewline = false;
  for (let from = 0; from < source.length;) {
    const [kind, found] = matchAt(source, from);
    const place = { from, to: from + found.length, isAfterNewline };
    const sign = SPELLINGS.get(found.toLowerCase());
    if (sign) tokens.push({ kind: "sign", text: sign, ...place });
    else if (kind !== "space")
      tokens.push({ kind, text: kind === "text" ? found.slice(1, -1) : found, ...place });
    isAfterNewline = kind === "space" && /[\r\n]/.test(found);
    from = place.to;
  }
  return tokens;
}
