import type { DenominationValue } from "../values.ts";
import { CHIP_COLORS } from "./colors.ts";

const USUAL_CHIPS: [value: number, color: string][] = [
  [25, "Green"],
  [100, "Black"],
  [500, "Purple"],
  [1000, "Yellow"],
  [5000, "Orange"],
  [25_000, "Light blue"],
  [100_000, "Pink"],
];

/** The chip that most often comes above a set's largest, in a colour that the set does not have. */
export function nextChip(set: readonly DenominationValue[]): DenominationValue {
  const largest = Math.max(0, ...set.map(({ value }) => value));
  const [value, usual] = USUAL_CHIPS.find(([value]) => value > largest) ?? [largest * 5];
  const free = CHIP_COLORS.filter(({ colorHex }) => set.every((chip) => chip.colorHex !== colorHex));
  const color = free.find(({ label }) => label === usual) ?? free[0] ?? { label: "", colorHex: "#868e96" };
  return { value, ...color, quantity: null };
}
