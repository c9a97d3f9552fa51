import * as z from "zod";
import { FONTS } from "../screens/themes.ts";
import { line } from "../validation.ts";
import { MAX_PARAGRAPHS, paintSchema, paragraphSchema } from "./text.ts";

const SHAPES = ["rectangle", "ellipse", "spade", "heart", "diamond", "club", "chip", "star"] as const;
export const MAX_MENU_ITEMS = 20;
export const MAX_LIST_ROWS = 20;
export const MAX_QR_LENGTH = 300;
export const MIN_TEXT_SIZE = 16;
export const MAX_TEXT_SIZE = 600;
/** A layer may bleed off the card, by up to a card's length. */
export const MAX_REACH = 3840;

export const mediaIdSchema = z.string().regex(/^[\w-]{1,100}$/, "Must be the id of an upload.");
export const fitSchema = z.enum(["cover", "contain"]);

const place = z.int().min(-MAX_REACH).max(MAX_REACH);
const length = z.int().min(1).max(MAX_REACH);
const radius = z.int().min(0).max(MAX_REACH).default(0);
const align = z.enum(["left", "center", "right"]).default("left");
const color = paintSchema.default("text");

const box = z.object({
  id: z.string().regex(/^[\w-]{1,40}$/, "Must be up to 40 letters and digits."),
  x: place,
  y: place,
  width: length,
  height: length,
  rotation: z.int().min(-180).max(180).default(0),
  opacity: z.int().min(0).max(100).default(100),
  isHidden: z.boolean().default(false),
  isLocked: z.boolean().default(false).describe("The editor leaves it where it is."),
});

const lettered = box.extend({
  size: z.int().min(MIN_TEXT_SIZE).max(MAX_TEXT_SIZE).default(56).describe("It shrinks to fit its box."),
  color,
  font: z.enum(FONTS).nullable().default(null).describe("Null takes the theme's."),
});

const rows = z.int().min(1).max(MAX_LIST_ROWS);
const pictured = { mediaId: mediaIdSchema, fit: fitSchema.default("cover"), radius };

export const layerSchema = z.discriminatedUnion("kind", [
  lettered.extend({
    kind: z.literal("text"),
    paragraphs: z.array(paragraphSchema).max(MAX_PARAGRAPHS),
    align,
    verticalAlign: z.enum(["top", "middle", "bottom"]).default("top"),
    isCapitals: z.boolean().default(false),
  }),
  box.extend({ kind: z.literal("image"), ...pictured }),
  box.extend({ kind: z.literal("video"), ...pictured }).describe("It loops, with no sound."),
  lettered.extend({ kind: z.literal("logo"), align }).describe("The theme's logo, or else the venue's name."),
  lettered.extend({ kind: z.literal("sponsor"), align }).describe("The sponsor's image, or else its name."),
  box.extend({
    kind: z.literal("shape"),
    shape: z.enum(SHAPES).default("rectangle"),
    color,
    outline: z.int().min(0).max(100).default(0).describe("The width of its line. 0 fills it."),
    radius,
  }),
  box.extend({
    kind: z.literal("qr"),
    to: z.enum(["play", "event", "text"]).default("play").describe("The players' page, or the card's event."),
    text: line(MAX_QR_LENGTH).default(""),
  }),
  lettered.extend({
    kind: z.literal("countdown"),
    to: z.enum(["event", "instant", "timeOfDay"]).default("event"),
    at: z.iso.datetime({ offset: true }).nullable().default(null),
    time: z
      .string()
      .regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Must be a time such as 19:30.")
      .nullable()
      .default(null)
      .describe("Every day, on the venue's clock."),
    align,
  }),
  lettered.extend({
    kind: z.literal("menu"),
    items: z
      .array(z.object({ name: line(80), detail: line(120).default(""), price: line(24).default("") }))
      .max(MAX_MENU_ITEMS),
  }),
  lettered.extend({ kind: z.literal("standings"), rows: rows.default(8) }),
  lettered.extend({ kind: z.literal("events"), rows: rows.default(4) }),
]);

export type Layer = z.output<typeof layerSchema>;
export type LayerInput = z.input<typeof layerSchema>;
export type LayerKind = Layer["kind"];
export type LayerOf<Kind extends LayerKind> = Extract<Layer, { kind: Kind }>;
export type Shape = (typeof SHAPES)[number];
