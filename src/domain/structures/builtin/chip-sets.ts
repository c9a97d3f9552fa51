import type { Draft } from "../blocks.ts";

type ChipSet = Draft<"chipSet">;

const chips = [
  { value: 25, colorHex: "#2f9e44", label: "Green" },
  { value: 100, colorHex: "#212529", label: "Black" },
  { value: 500, colorHex: "#7048e8", label: "Purple" },
  { value: 1000, colorHex: "#fab005", label: "Yellow" },
  { value: 5000, colorHex: "#e8590c", label: "Orange" },
  { value: 25_000, colorHex: "#1c7ed6", label: "Blue" },
  { value: 100_000, colorHex: "#e64980", label: "Pink" },
];

/** The lowest chips, with how many there are of each. */
const counted = (...quantities: number[]): ChipSet["denominations"] =>
  chips.slice(0, quantities.length).map((chip, index) => ({ ...chip, quantity: quantities[index] }));

export const standardChips: ChipSet = { name: "Standard", denominations: counted(400, 400, 200, 300, 200) };
export const casinoChips: ChipSet = { name: "Casino", denominations: chips };
export const homeChips: ChipSet = { name: "Home game", denominations: counted(80, 80, 40, 70, 30) };
