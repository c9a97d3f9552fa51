import "@fontsource/barlow/latin-600.css";
import "@fontsource/roboto-slab/latin-600.css";
import type { Theme } from "#domain/screens/themes.ts";

export const fontFamilies: Record<Theme["font"], string> = {
  inter: "var(--font)",
  barlow: "Barlow, var(--font)",
  robotoSlab: '"Roboto Slab", var(--font)',
  jetBrainsMono: "var(--mono)",
};
