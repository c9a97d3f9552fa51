import { failAt, type Span } from "./fault.ts";
import { FUNCTIONS, requireCount, type Args, type FormulaFunction } from "./functions.ts";
import { FORMULA_LIMITS } from "./limits.ts";
import type { Call, Chain, Node } from "./parse.ts";
import { isSame, listOf, numberOf, requireListLength, textOf, type Value } from "./values.ts";

/** All that a formula can reach. Names come in lower case. */
export interface World {
  read: (name: string) => Value | undefined;
  functionNamed?: (name: string) => FormulaFunction | undefined;
  random: () => number;
}

export interface NamedValue {
  name: string;
  value: Value;
}

/** A formula's value, with the working that shows how it came about. */
export interface Working {
  value: number;
  inputs: NamedValue[];
  assigned: NamedValue[];
  steps: number;
}

export const CONSTANTS: ReadonlyMap<string, number> = new Map([
  ["true", 1],
  ["false", 0],
]);

const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "^": (a, b) => a ** b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

const shown = (value: Value): string =>
  typeof value === "number" ? String(Number(value.toPrecision(6))) : "…";

/** Stops at the first step with no answer, because a later `max` or `if` would hide it and score everyone alike. */
export function runFormula(formula: Node, world: World): Working {
  const [inputs, assigned] = [new Map<string, NamedValue>(), new Map<string, NamedValue>()];
  let steps = 0;

  function spend(count: number, at: Span): void {
    steps += count;
    if (steps > FORMULA_LIMITS.steps)
      failAt(at, `A formula can take at most ${FORMULA_LIMITS.steps.toLocaleString("en")} steps.`);
  }

  function lookUp(name: string, at: Span): Value {
    const key = name.toLowerCase();
    const known = assigned.get(key) ?? inputs.get(key);
    if (known) return known.value;
    const value = world.read(key);
    if (value === undefined) return CONSTANTS.get(key) ?? failAt(at, `The name ${name} is unknown.`);
    inputs.set(key, { name, value });
    return value;
  }

  function chain({ first, rest }: Chain): Value {
    let left = evaluate(first);
    for (const { sign, operand } of rest) {
      const at = { from: first.from, to: operand.to };
      const operate = ARITHMETIC[sign.text];
      if (operate) {
        const [a, b] = [numberOf(left, first), number(operand)];
        left = Number(operate(a, b));
        if (Number.isFinite(left)) continue;
        const why = b === 0 ? "divides by zero" : Number.isNaN(left) ? "has no value" : "is too large";
        failAt(at, `${shown(a)} ${sign.text} ${shown(b)} ${why}.`);
      } else if (sign.text === "and") left = Number(numberOf(left, first) !== 0 && number(operand) !== 0);
      else if (sign.text === "or") left = Number(numberOf(left, first) !== 0 || number(operand) !== 0);
      else left = Number(isSame(left, evaluate(operand), at) === (sign.text === "="));
    }
    return left;
  }

  function call(node: Call): Value {
    const key = node.name.text.toLowerCase();
    const called =
      FUNCTIONS.get(key) ??
      world.functionNamed?.(key) ??
      failAt(node.name, `The function ${node.name.text} is unknown.`);
    requireCount(called, node.args.length, node);
    const given: Value[] = [];
    const at = (index: number): Node => node.args[index] ?? node;
    const value = (index: number): Value => (given[index] ??= evaluate(at(index)));
    const args: Args = {
      span: node,
      count: node.args.length,
      value,
      number: (index) => numberOf(value(index), at(index)),
      text: (index) => textOf(value(index), at(index)),
      list: (index) => listOf(value(index), at(index)),
      numbers(from) {
        const numbers = node.args.slice(from).flatMap((_, index) => args.list(from + index));
        requireListLength(numbers.length, node);
        return numbers;
      },
      assign: (name, named) => assigned.set(name.toLowerCase(), { name, value: named }),
      random: world.random,
    };
    const result = called.run(args);
    if (typeof result === "number" && !Number.isFinite(result))
      failAt(node, `${called.name}(${given.map(shown).join(", ")}) has no value.`);
    return result;
  }

  function valueOf(node: Node): Value {
    switch (node.kind) {
      case "value":
        return node.value;
      case "name":
        return lookUp(node.name, node);
      case "signed":
        if (node.sign === "+") return number(node.operand);
        return node.sign === "-" ? -number(node.operand) : Number(number(node.operand) === 0);
      case "chain":
        return chain(node);
      case "call":
        return call(node);
      case "statements":
        return node.statements.map(evaluate).at(-1) ?? 0;
    }
  }

  function evaluate(node: Node): Value {
    const value = valueOf(node);
    spend(typeof value === "object" ? 1 + value.length : 1, node);
    return value;
  }

  const number = (node: Node): number => numberOf(evaluate(node), node);

  const last = formula.kind === "statements" ? (formula.statements.at(-1) ?? formula) : formula;
  // Adding zero turns -0 into 0.
  const value = numberOf(evaluate(formula), last) + 0;
  return { value, inputs: [...inputs.values()], assigned: [...assigned.values()], steps };
}
