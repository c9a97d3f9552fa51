/** The colours that chips are sold in. They are data, so they stay the same in both themes. */
export const CHIP_COLORS = [
  { label: "White", colorHex: "#f1f3f5" },
  { label: "Red", colorHex: "#e03131" },
  { label: "Blue", colorHex: "#1c7ed6" },
  { label: "Green", colorHex: "#2f9e44" },
  { label: "Black", colorHex: "#212529" },
  { label: "Purple", colorHex: "#7048e8" },
  { label: "Yellow", colorHex: "#fab005" },
  { label: "Orange", colorHex: "#e8590c" },
  { label: "Pink", colorHex: "#f783ac" },
  { label: "Light blue", colorHex: "#74c0fc" },
  { label: "Brown", colorHex: "#8d5524" },
  { label: "Grey", colorHex: "#868e96" },
];

export function colorName(colorHex: string): string | undefined {
  return CHIP_COLORS.find((color) => color.colorHex === colorHex.toLowerCase())?.label;
}

/** Black or white, whichever reads better on the colour. */
export function inkOn(colorHex: string): string {
  const light = (at: number): number => (parseInt(colorHex.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5) > 0.3 ? "#11111b" : "#ffffff";
}
