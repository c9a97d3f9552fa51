import { tokenizer, tokTypes as types, type Token, type TokenType } from "acorn";
import { IMPORT_LIMITS } from "#domain/history/limits.ts";
import { figure, quoted, refuseFile } from "#domain/sheets/sheet.ts";

// A save is one JavaScript literal. acorn splits it into tokens, and this reads the few forms that a save may
// have. Nothing in it is ever run.

type Valued = Token & { value?: unknown };

const WORDS = new Map<string, unknown>([
  ["true", true],
  ["false", false],
  ["null", null],
  ["undefined", null],
  ["NaN", null],
  ["Infinity", null],
]);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A map becomes a list of pairs. Any other constructor gives its argument, and an object learns its name as `$`. */
function built(name: string, [first]: unknown[]): unknown {
  if (name === "Map" || name === "Map.from") return isObject(first) ? Object.entries(first) : (first ?? []);
  if (isObject(first)) return Object.assign(first, { $: name });
  return Array.isArray(first) || name === "Date" ? first : { $: name };
}

export function parseLiteral(text: string): unknown {
  const tokens = tokenizer(text, { ecmaVersion: 2020 });

  function failAt(offset: number, fault: string): never {
    const lines = text.slice(0, offset).split("\n");
    const place = `line ${figure(lines.length)}, column ${figure((lines.at(-1)?.length ?? 0) + 1)}`;
    return refuseFile(fault.replace("{place}", place));
  }
  const cutShort = (): never =>
    failAt(text.length, "It is cut short at {place}. Copy it again from where it was saved.");

  function read(): Valued {
    try {
      return tokens.getToken();
    } catch (error) {
      const { pos = 0, raisedAt = 0 } = error as { pos?: number; raisedAt?: number };
      return raisedAt >= text.trimEnd().length ? cutShort() : unexpected(pos);
    }
  }
  const unexpected = (offset: number): never =>
    failAt(
      offset,
      `It is damaged at {place}, where it has ${quoted(text.slice(offset, offset + 20)).replaceAll("$", "$$$$")}.`,
    );

  let token = read();
  const fail = (at: Valued = token): never => (token.type === types.eof ? cutShort() : unexpected(at.start));

  function take(): Valued {
    const taken = token;
    token = read();
    return taken;
  }
  const eat = (type: TokenType): boolean => token.type === type && Boolean(take());

  function until(closer: TokenType, depth: number, readOne: () => void): void {
    if (depth >= IMPORT_LIMITS.depth)
      failAt(token.start, `It is nested more than ${IMPORT_LIMITS.depth} deep at {place}.`);
    while (!eat(closer)) {
      readOne();
      if (token.type !== closer && !eat(types.comma)) fail();
    }
  }

  function items(closer: TokenType, depth: number): unknown[] {
    const all: unknown[] = [];
    // An array may have holes.
    until(closer, depth, () => all.push(token.type === types.comma ? null : value(depth + 1)));
    return all;
  }

  const isWord = (): boolean => token.type === types.name || token.type.keyword !== undefined;
  const word = (): string => (isWord() ? String(take().value) : fail());

  function object(depth: number): object {
    // With no prototype, a key such as __proto__ is only a key.
    const fields = Object.create(null) as Record<string, unknown>;
    until(types.braceR, depth, () => {
      const key = isWord() ? word() : literal();
      if (!eat(types.colon)) fail();
      fields[String(key)] = value(depth + 1);
    });
    return fields;
  }

  function literal(): string | number {
    const sign = token.type === types.plusMin ? Number(`${String(take().value)}1`) : undefined;
    const { type, value } = token;
    if (type === types.num && typeof value === "number") return eat(type) ? (sign ?? 1) * value : fail();
    return type === types.string && sign === undefined ? String(take().value) : fail();
  }

  function call(depth: number): unknown {
    const start = token;
    let name = word();
    if (WORDS.has(name)) return WORDS.get(name);
    if (name === "new") name = word();
    else if (name !== "Map") fail(start);
    while (eat(types.dot)) name += `.${word()}`;
    return eat(types.parenL) ? built(name, items(types.parenR, depth)) : fail();
  }

  function value(depth: number): unknown {
    if (eat(types.braceL)) return object(depth);
    if (eat(types.bracketL)) return items(types.bracketR, depth);
    return isWord() ? call(depth) : literal();
  }

  const whole = value(0);
  eat(types.semi);
  return token.type === types.eof ? whole : fail();
}
