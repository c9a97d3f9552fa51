import { failAt, type Span } from "./fault.ts";
import { FORMULA_LIMITS } from "./limits.ts";
import { tokensOf, type Token } from "./tokens.ts";

export interface Call extends Span {
  kind: "call";
  name: Token;
  args: Node[];
}

/** Operators of one rank, left to right. It is flat, so that a long sum is not deep. */
export interface Chain extends Span {
  kind: "chain";
  first: Node;
  rest: { sign: Token; operand: Node }[];
}

export type Node =
  | Call
  | Chain
  | (Span & { kind: "value"; value: number | string })
  | (Span & { kind: "name"; name: string })
  | (Span & { kind: "signed"; sign: string; operand: Node })
  | (Span & { kind: "statements"; statements: Node[] });

/** Loosest first. */
const RANKS = [["or"], ["and"], ["=", "!="], ["<", ">", "<=", ">="], ["+", "-"], ["*", "/", "%"]];
const COMPARISON_RANK = 2;

class Parser {
  private readonly tokens: Token[];
  private readonly end: Token;
  private index = 0;
  private depth = 0;
  private brackets = 0;

  constructor(source: string) {
    this.tokens = tokensOf(source);
    const at = this.tokens.at(-1)?.to ?? 0;
    this.end = { kind: "end", text: "", from: at, to: at, isAfterNewline: false };
  }

  whole(): Node {
    const node = this.statements();
    const next = this.peek();
    if (next.text === ",")
      failAt(next, "A comma belongs between a function's values. Decimals take a point.");
    if (next.kind !== "end") failAt(next, "This bracket closes nothing.");
    return node;
  }

  private peek(): Token {
    return this.tokens[this.index] ?? this.end;
  }

  private take(...signs: string[]): Token | undefined {
    const next = this.peek();
    if (next.kind !== "sign" || !signs.includes(next.text)) return undefined;
    this.index += 1;
    return next;
  }

  /** Outside brackets a new line is a new statement, whatever it begins with. */
  private takeOnward(...signs: string[]): Token | undefined {
    return this.peek().isAfterNewline && this.brackets === 0 ? undefined : this.take(...signs);
  }

  private deeper<Result>(at: Span, parse: () => Result): Result {
    if (++this.depth > FORMULA_LIMITS.depth)
      failAt(at, `A formula can nest at most ${FORMULA_LIMITS.depth} deep.`);
    const result = parse();
    this.depth -= 1;
    return result;
  }

  private isAtClose(): boolean {
    const { kind, text } = this.peek();
    return kind === "end" || (kind === "sign" && (text === ")" || text === ","));
  }

  private statements(): Node {
    const statements: Node[] = [];
    let isSeparated = true;
    while (!this.isAtClose()) {
      if (this.take(";")) isSeparated = true;
      else {
        if (!isSeparated && !this.peek().isAfterNewline)
          failAt(this.peek(), "An operator, such as + or *, is missing before this.");
        statements.push(this.chain(0));
        isSeparated = false;
      }
    }
    const [first = this.missing(), last = first] = [statements[0], statements.at(-1)];
    return first === last ? first : { kind: "statements", statements, from: first.from, to: last.to };
  }

  private chain(rank: number): Node {
    const signs = RANKS[rank];
    if (!signs) return this.signed();
    const first = this.chain(rank + 1);
    const rest: Chain["rest"] = [];
    for (let sign; (sign = this.takeOnward(...signs));) rest.push({ sign, operand: this.chain(rank + 1) });
    const last = rest.at(-1);
    return last ? { kind: "chain", first, rest, from: first.from, to: last.operand.to } : first;
  }

  private signed(): Node {
    const sign = this.take("-", "+", "!", "not");
    if (!sign) return this.power();
    // `not r = 1` denies the comparison, and `not(x) * 5` reads as a call.
    const isLoose = sign.text === "not" && this.peek().text !== "(";
    const operand = this.deeper(sign, () => (isLoose ? this.chain(COMPARISON_RANK) : this.signed()));
    return { kind: "signed", sign: sign.text, operand, from: sign.from, to: operand.to };
  }

  private power(): Node {
    const first = this.single();
    const sign = this.takeOnward("^");
    if (!sign) return first;
    const operand = this.deeper(sign, () => this.signed());
    return { kind: "chain", first, rest: [{ sign, operand }], from: first.from, to: operand.to };
  }

  private bracketed<Inside>(open: Token, parse: () => Inside): [Inside, Token] {
    this.brackets += 1;
    const inside = this.deeper(open, parse);
    this.brackets -= 1;
    if (this.peek().text === ",")
      failAt(this.peek(), "These brackets hold one value. Decimals take a point.");
    return [inside, this.take(")") ?? failAt(open, "This bracket is never closed.")];
  }

  private single(): Node {
    const open = this.take("(");
    if (open) {
      const [inside, close] = this.bracketed(open, () => this.statements());
      return { kind: "statements", statements: [inside], from: open.from, to: close.to };
    }
    const token = this.peek();
    const { kind, text, from, to } = token;
    if (kind === "sign" || kind === "end") this.missing();
    this.index += 1;
    if (kind === "text") return { kind: "value", value: text, from, to };
    if (kind === "number") {
      if (!Number.isFinite(Number(text))) failAt(token, "This number is too large.");
      return { kind: "value", value: Number(text), from, to };
    }
    const callOpen = this.peek().isAfterNewline ? undefined : this.take("(");
    if (!callOpen) return { kind: "name", name: text, from, to };
    const [args, close] = this.bracketed(callOpen, () => this.values());
    return { kind: "call", name: token, args, from, to: close.to };
  }

  private values(): Node[] {
    if (this.isAtClose() && this.peek().text !== ",") return [];
    const values = [this.statements()];
    while (this.take(",")) values.push(this.statements());
    return values;
  }

  private missing(): never {
    if (this.tokens.length === 0) failAt(this.end, "The formula is empty.");
    const next = this.peek();
    return failAt(next, `A value is missing ${next.kind === "end" ? "at the end" : `before ${next.text}`}.`);
  }
}

export function parseFormula(source: string): Node {
  const { characters } = FORMULA_LIMITS;
  if (source.length > characters) {
    const span = { from: characters, to: source.length };
    failAt(span, `A formula can have at most ${characters.toLocaleString("en")} characters.`);
  }
  return new Parser(source).whole();
}
