import { range } from "../../lists.ts";
import type { FieldFault } from "../../refusal.ts";
import { MAX_STARTING_CHIPS, MAX_TARGET_MINUTES, MIN_TARGET_MINUTES, type Wish } from "./request.ts";
import { LEAST_DEPTH, type Candidate } from "./search.ts";

const figure = (value: number): string => value.toLocaleString("en");

/** What to change in a wish that no structure meets. Every figure it names has been tried. */
export function whatToChange(
  wish: Wish,
  smallestChip: number,
  attempt: (change: Partial<Wish>) => Candidate | undefined,
): FieldFault {
  const free = wish.levelMinutes === null ? undefined : attempt({ levelMinutes: null });
  if (free) {
    const message = `Use ${free.levelMinutes} minutes, or leave it empty: levels of this length cannot end on time.`;
    return { path: "levelMinutes", message };
  }

  const stack = range(1, 8)
    .flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power * smallestChip))
    .filter((chips) => chips > wish.startingChips && chips <= MAX_STARTING_CHIPS)
    .find((startingChips) => (attempt({ startingChips })?.depth ?? 0) >= 2 * LEAST_DEPTH);
  if (stack) {
    const why =
      wish.startingChips < smallestChip * LEAST_DEPTH
        ? `the smallest chip is ${figure(smallestChip)}`
        : "these stacks would not last that long";
    return { path: "startingChips", message: `Use ${figure(stack)} or more: ${why}.` };
  }

  const asked = wish.targetDurationMinutes;
  const minutes = range(MIN_TARGET_MINUTES / 30, MAX_TARGET_MINUTES / 30)
    .map((halfHours) => halfHours * 30)
    .sort((a, b) => Math.abs(a - asked) - Math.abs(b - asked))
    .find((targetDurationMinutes) => attempt({ targetDurationMinutes }));
  if (minutes) {
    const why =
      minutes > asked ? "cannot finish sooner, even with blinds that double" : "would not last that long";
    return {
      path: "targetDurationMinutes",
      message: `Allow ${minutes / 60} h (${minutes} minutes): this field ${why}.`,
    };
  }
  if (wish.levelMinutes !== null)
    return {
      path: "levelMinutes",
      message: "Leave it empty: levels of this length cannot end within 1 to 12 hours.",
    };
  return { path: "chipSetId", message: `Choose a set with chips smaller than ${figure(smallestChip)}.` };
}

/** What a director should know before running a structure that had to stretch. */
export function cautionsFor({ levelMinutes, depth, growth }: Candidate): string[] {
  return [
    levelMinutes < 8 && `${levelMinutes}-minute levels are only a few hands each.`,
    growth > 1.55 && "The blinds rise steeply. More time would soften them.",
    depth < 40 && `Players start with only ${Math.floor(depth)} big blinds.`,
  ].filter((caution) => caution !== false);
}
