import { sumOf } from "../lists.ts";

/** Everyone takes the next prize due, and the rest goes by chips. With a cap, what is over it goes to the others. */
export function chipChop(stacks: readonly number[], prizes: readonly number[], cap = Infinity): number[] {
  const next = prizes[stacks.length - 1] ?? 0;
  let spare = sumOf(prizes.slice(0, stacks.length), (prize) => prize) - next * stacks.length;
  let chips = sumOf(stacks, (stack) => stack);
  let left = stacks.length;
  const shares = stacks.map(() => 0);
  for (const [index, stack] of [...stacks.entries()].sort((a, b) => b[1] - a[1])) {
    const share = Math.min(cap - next, chips > 0 ? (spare * stack) / chips : spare / left);
    shares[index] = next + share;
    [spare, chips, left] = [spare - share, chips - stack, left - 1];
  }
  return shares;
}
