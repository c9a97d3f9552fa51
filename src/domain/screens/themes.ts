import * as z from "zod";
import { nameSchema } from "../validation.ts";

export const FONTS = ["inter", "barlow", "robotoSlab", "jetBrainsMono"] as const;

const color = z.string().regex(/^#[0-9a-f]{6}$/i, "Must be a colour such as #1a2b3c.");
const imageId = z.string().max(100).nullable();

export const themeSchema = z.object({
  name: nameSchema,
  colors: z.object({
    background: color,
    breakBackground: color,
    text: color,
    quiet: color.describe("Labels."),
    accent: color,
    warning: color,
  }),
  font: z.enum(FONTS),
  logoId: imageId,
  backgroundId: imageId,
  backgroundStrength: z.int().min(5).max(100).describe("How much of the picture shows, in percent."),
});

export type Theme = z.output<typeof themeSchema>;
export type Colors = Theme["colors"];

const plain = { font: "inter", logoId: null, backgroundId: null, backgroundStrength: 25 } as const;

export const FIRST_THEME_ID = "dark";

export const builtinThemes: (Theme & { id: string })[] = [
  {
    ...plain,
    id: FIRST_THEME_ID,
    name: "Dark",
    colors: {
      background: "#090b0e",
      breakBackground: "#0a2140",
      text: "#f4f6f8",
      quiet: "#aab4bf",
      accent: "#5fe3b1",
      warning: "#ffbe3d",
    },
  },
  {
    ...plain,
    id: "light",
    name: "Light",
    colors: {
      background: "#f7f8fa",
      breakBackground: "#dceafb",
      text: "#0f1318",
      quiet: "#414b57",
      accent: "#00553a",
      warning: "#7a3500",
    },
  },
  {
    ...plain,
    id: "baize",
    name: "Baize",
    font: "barlow",
    colors: {
      background: "#06281b",
      breakBackground: "#0b1620",
      text: "#f6f3e7",
      quiet: "#a9cbb8",
      accent: "#f2d27a",
      warning: "#ffa770",
    },
  },
  {
    ...plain,
    id: "velvet",
    name: "Velvet",
    font: "robotoSlab",
    colors: {
      background: "#26070f",
      breakBackground: "#140f2b",
      text: "#fbf1e6",
      quiet: "#d9b3b0",
      accent: "#efc373",
      warning: "#ff9d7a",
    },
  },
  {
    ...plain,
    id: "neon",
    name: "Neon",
    font: "barlow",
    colors: {
      background: "#0d0826",
      breakBackground: "#03262e",
      text: "#f7f4ff",
      quiet: "#bab2e6",
      accent: "#ff8fdc",
      warning: "#ffe14d",
    },
  },
  {
    ...plain,
    id: "parchment",
    name: "Parchment",
    font: "robotoSlab",
    colors: {
      background: "#f6eeda",
      breakBackground: "#dfe9d6",
      text: "#221a10",
      quiet: "#4f422e",
      accent: "#12405e",
      warning: "#8c1507",
    },
  },
];
