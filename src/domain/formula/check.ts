import { attempt, type FormulaProblem, type Span } from "./fault.ts";
import { requireCount } from "./functions.ts";
import { parseFormula, type Node } from "./parse.ts";
import { CONSTANTS } from "./run.ts";
import type { Words } from "./vocabulary.ts";

const MOST_PROBLEMS = 20;

function childrenOf(node: Node): Node[] {
  if (node.kind === "call") return node.args;
  if (node.kind === "chain") return [node.first, ...node.rest.map(({ operand }) => operand)];
  if (node.kind === "signed") return [node.operand];
  return node.kind === "statements" ? node.statements : [];
}

/** In the order in which they are worked out. */
function* nodesOf(node: Node): Generator<Node> {
  for (const child of childrenOf(node)) yield* nodesOf(child);
  yield node;
}

/** One letter wrong, missing or extra, or two swapped. */
function isSlipOf(typed: string, name: string): boolean {
  let same = 0;
  while (same < typed.length && typed[same] === name[same]) same += 1;
  const [a, b] = [typed.slice(same), name.slice(same)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || isSwap;
}

function unknown(kind: string, typed: string, known: string[], { from, to }: Span): FormulaProblem {
  const meant = typed.length > 2 && known.find((name) => isSlipOf(typed.toLowerCase(), name.toLowerCase()));
  return { message: `The ${kind} ${typed} is unknown.${meant ? ` Did you mean ${meant}?` : ""}`, from, to };
}

/** What is wrong with a formula whatever its values are, in branches that few nights reach too. */
export function checkFormula(source: string, words: Words): FormulaProblem[] {
  const parsed = attempt(() => parseFormula(source));
  if ("problem" in parsed) return [parsed.problem];
  const problems: FormulaProblem[] = [];
  const assigned = new Set(CONSTANTS.keys());
  const functionNamed = (name: string): Words["functions"][number] | undefined =>
    words.functions.find((each) => each.name.toLowerCase() === name.toLowerCase());

  for (const node of nodesOf(parsed.result)) {
    if (problems.length >= MOST_PROBLEMS) break;
    if (node.kind === "name" && !assigned.has(node.name.toLowerCase()) && !words.variableNamed(node.name)) {
      const known = [...assigned, ...words.variables.flatMap(({ name, aliases }) => [name, ...aliases])];
      problems.push(unknown("name", node.name, known, node));
    }
    if (node.kind !== "call") continue;
    const called = functionNamed(node.name.text);
    const counted = called && attempt(() => requireCount(called, node.args.length, node));
    const known = words.functions.map(({ name }) => name);
    if (!counted) problems.push(unknown("function", node.name.text, known, node.name));
    else if ("problem" in counted) problems.push(counted.problem);
    const [target] = node.args;
    if (called?.name === "assign" && target?.kind === "value")
      assigned.add(String(target.value).toLowerCase());
  }
  return problems.sort((a, b) => a.from - b.from);
}
