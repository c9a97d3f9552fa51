import { sumOf } from "../lists.ts";
import { failAt, type Span } from "./fault.ts";
import { isSame, requireListLength, toMultiple, type Value } from "./values.ts";

/** A call's values, each worked out only when it is asked for. */
export interface Args {
  span: Span;
  count: number;
  value: (index: number) => Value;
  number: (index: number) => number;
  text: (index: number) => string;
  list: (index: number) => readonly number[];
  /** Every value from this one on, with lists spread. */
  numbers: (from: number) => number[];
  assign: (name: string, value: Value) => void;
  /** From 0 up to, not including, 1. */
  random: () => number;
}

export interface Signature {
  name: string;
  /** As an editor shows it: `x, digits`. */
  takes: string;
  about: string;
  fewest: number;
  most: number;
}

export interface FormulaFunction extends Signature {
  run: (args: Args) => Value;
}

/** In `takes`, a value in square brackets may be left out, and dots stand for any more. */
export function signature(name: string, takes: string, about: string): Signature {
  const parts = takes.split(", ").filter(Boolean);
  const fewest = parts.filter((part) => !/^[[.]/.test(part)).length;
  return { name, takes, about, fewest, most: parts.includes("...") ? Infinity : parts.length };
}

const define = (
  name: string,
  takes: string,
  about: string,
  run: FormulaFunction["run"],
): FormulaFunction => ({
  ...signature(name, takes, about),
  run,
});

const ofOne = (name: string, about: string, run: (x: number) => number): FormulaFunction =>
  define(name, "x", about, (args) => run(args.number(0)));

const ofAll = (name: string, about: string, run: (numbers: number[]) => number): FormulaFunction =>
  define(name, "a, ...", `${about} Takes numbers or lists.`, (args) => {
    const numbers = args.numbers(0);
    return numbers.length === 0 ? 0 : run(numbers);
  });

const rounding = (name: string, way: string, round: (units: number) => number): FormulaFunction =>
  define(name, "x, m", `Rounds ${way} multiple of m.`, (args) =>
    toMultiple(args.number(0), args.number(1), round),
  );

const power = (name: string): FormulaFunction =>
  define(name, "x, y", "x to the power of y.", (args) => args.number(0) ** args.number(1));

const countAt = (args: Args, index: number): number => Math.max(0, Math.floor(args.number(index)));
const ascending = (args: Args): number[] => args.numbers(1).sort((a, b) => a - b);

const all = [
  define("if", "test, then, [else]", "One value if the test holds, and else the other, or 0.", (args) => {
    if (args.number(0) !== 0) return args.value(1);
    return args.count > 2 ? args.value(2) : 0;
  }),
  define("assign", '"name", value', "Gives a value a name, for the lines that follow.", (args) => {
    const [name, value] = [args.text(0), args.value(1)];
    args.assign(name, value);
    return value;
  }),
  define(
    "switch",
    "x, key, value, ...",
    "The value of the key that equals x; else a last odd value, or 0.",
    (args) => {
      const wanted = args.value(0);
      for (let key = 1; key + 1 < args.count; key += 2)
        if (isSame(wanted, args.value(key), args.span)) return args.value(key + 1);
      return args.count % 2 === 0 ? args.value(args.count - 1) : 0;
    },
  ),
  define("lswitch", "x, first, ...", "The x-th value, from 1; else the last.", (args) => {
    const index = args.number(0);
    return args.value(Number.isInteger(index) && index >= 1 && index < args.count ? index : args.count - 1);
  }),
  define("oneof", "x, a, ...", "1 if x is among the others, else 0.", (args) => {
    const wanted = args.value(0);
    for (let index = 1; index < args.count; index++) {
      const other = args.value(index);
      if ((typeof other === "object" ? other : [other]).some((each) => isSame(wanted, each, args.span)))
        return 1;
    }
    return 0;
  }),

  ofOne("sqrt", "The square root.", Math.sqrt),
  power("pow"),
  power("power"),
  define("log", "x, [base]", "The natural logarithm, unless a base is given.", (args) => {
    const natural = Math.log(args.number(0));
    if (args.count === 1) return natural;
    const base = args.number(1);
    return base > 0 ? natural / Math.log(base) : NaN;
  }),
  ofOne("ln", "The natural logarithm.", Math.log),
  ofOne("log10", "The logarithm to base 10.", Math.log10),
  ofOne("exp", "e to the power of x.", Math.exp),
  ofOne("abs", "x without its sign.", Math.abs),
  ofOne("triangle", "1 + 2 + ... + x.", (x) => (x * (x + 1)) / 2),
  ...(["sin", "cos", "tan", "asin", "acos", "atan"] as const).map((name) =>
    ofOne(name, "In radians.", (x) => Math[name](x)),
  ),
  define("random", "", "From 0 to 1. It stays the same for one player on one night.", (args) =>
    args.random(),
  ),

  define("round", "x, [digits]", "Rounds, with halves going up.", (args) =>
    toMultiple(args.number(0), args.count > 1 ? Number(`1e${-Math.round(args.number(1))}`) : 1),
  ),
  ofOne("floor", "Rounds down.", Math.floor),
  ofOne("ceil", "Rounds up.", Math.ceil),
  rounding("roundToNearest", "to the nearest", Math.round),
  rounding("roundUpToNearest", "up to a", Math.ceil),
  rounding("roundDownToNearest", "down to a", Math.floor),

  ofAll("min", "The smallest.", (numbers) => Math.min(...numbers)),
  ofAll("max", "The largest.", (numbers) => Math.max(...numbers)),
  ofAll("sum", "All added up.", (numbers) => sumOf(numbers, Number)),
  ofAll("product", "All multiplied.", (numbers) => numbers.reduce((product, each) => product * each)),
  ofAll("average", "The mean.", (numbers) => sumOf(numbers, Number) / numbers.length),
  ofAll("count", "How many there are.", (numbers) => numbers.length),
  define("top", "k, a, ...", "A list of the k largest, in rising order.", (args) => {
    const [count, numbers] = [countAt(args, 0), ascending(args)];
    return numbers.slice(Math.max(0, numbers.length - count));
  }),
  define("bottom", "k, a, ...", "A list of the k smallest, in rising order.", (args) => {
    const count = countAt(args, 0);
    return ascending(args).slice(0, count);
  }),
  define("index", "list, i", "An item of a list, counted from 0.", (args) => {
    const [list, index] = [args.list(0), args.number(1)];
    return (
      list[index] ?? failAt(args.span, `A list of ${list.length} has no item ${index}. The first is item 0.`)
    );
  }),
  define("setListLength", "list, k", "The list cut to k items, or filled up with zeros.", (args) => {
    const [list, length] = [args.list(0), countAt(args, 1)];
    requireListLength(length, args.span);
    return Array.from({ length }, (_, index) => list[index] ?? 0);
  }),
];

/** By name in lower case. */
export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map(
  all.map((each) => [each.name.toLowerCase(), each]),
);

export function requireCount({ name, takes, fewest, most }: Signature, count: number, at: Span): void {
  if (count < fewest || count > most)
    failAt(
      at,
      `${name} is given too ${count < fewest ? "few" : "many"} values. It is written ${name}(${takes}).`,
    );
}
