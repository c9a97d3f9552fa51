import type { Colors, Theme } from "#domain/screens/themes.ts";

export const colorNames: Record<keyof Colors, string> = {
  background: "Background",
  breakBackground: "Break background",
  text: "Text",
  quiet: "Labels",
  accent: "Accent",
  warning: "Warning",
};

export const fontNames: Record<Theme["font"], string> = {
  inter: "Inter",
  barlow: "Barlow",
  robotoSlab: "Roboto Slab",
  jetBrainsMono: "JetBrains Mono",
};

/** Rounded down, so that a pair that fails never reads as 7:1. */
export function ratioText(ratio: number): string {
  return `${(Math.floor(ratio * 10) / 10).toFixed(1)}:1`;
}
