import { inWords } from "#domain/words.ts";

type Money = (minorUnits: number) => string;

/** Nested values as one flat list: `buy in amount`. */
function flatten(value: unknown, money: Money, path = ""): [string, string][] {
  if (typeof value !== "object" || value === null) return path ? [[path, textOf(value, money, path)]] : [];
  const step = (key: string): string =>
    Array.isArray(value) ? String(Number(key) + 1) : inWords(key).replace(/^is /, "");
  return Object.entries(value).flatMap(([key, inner]) =>
    flatten(inner, money, `${path} ${step(key)}`.trim()),
  );
}

function textOf(value: unknown, money: Money, path: string): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return /\bamount$/.test(path) ? money(value) : String(value);
  return typeof value === "string" ? value : "none";
}

/** What an edit changed, one field to a row. */
export function changesBetween(was: unknown, is: unknown, money: Money): { label: string; value: string }[] {
  const [before, after] = [new Map(flatten(was, money)), new Map(flatten(is, money))];
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .map((path) => ({
      label: path.charAt(0).toUpperCase() + path.slice(1),
      value: [...(before.has(path) ? [before.get(path)] : []), after.get(path) ?? "none"].join(" → "),
    }));
}
