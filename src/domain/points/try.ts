import { attempt, failAt, type FormulaProblem } from "../formula/fault.ts";
import { parseFormula } from "../formula/parse.ts";
import { runFormula, type World } from "../formula/run.ts";
import type { Value } from "../formula/values.ts";
import { worldOfValues } from "../formula/vocabulary.ts";
import { totalVocabulary } from "../leagues/total.ts";
import { pointsVocabulary } from "./vocabulary.ts";

const functionNamed: World["functionNamed"] = (name) => {
  const found = pointsVocabulary.functions.find((each) => each.name.toLowerCase() === name);
  return (
    found && {
      ...found,
      run: ({ span }) =>
        failAt(span, `${found.name} reads a night's prices, so it can be tried only on a night.`),
    }
  );
};

/** Runs a formula of either kind on the values that are given, and on no others. */
export function tryFormula(
  formula: string,
  variables: Record<string, Value | boolean>,
  random: World["random"],
): { result: number } | { problem: FormulaProblem } {
  const values = new Map(
    Object.entries(variables).map(([name, value]) => [
      name,
      typeof value === "boolean" ? Number(value) : value,
    ]),
  );
  const worlds = [pointsVocabulary, totalVocabulary].map((words) => worldOfValues(values, words, random));
  const read: World["read"] = (name) => worlds[0]?.read(name) ?? worlds[1]?.read(name);
  return attempt(() => runFormula(parseFormula(formula), { read, random, functionNamed }).value);
}
