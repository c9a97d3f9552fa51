import * as z from "zod";
import { fault } from "../validation.ts";
import { layerSchema, mediaIdSchema } from "./layers.ts";
import { paintSchema } from "./text.ts";

export const MAX_LAYERS = 50;
/** A cheap TV decodes one at a time, and two at a stretch. */
export const MAX_VIDEO_LAYERS = 2;

/** Backgrounds that Felt draws by itself, in the theme's colours. */
export const DRAWINGS = [
  "glow",
  "suits",
  "chips",
  "cards",
  "rays",
  "table",
  "waves",
  "lights",
  "deco",
] as const;

/** Places and sizes on a card are in these pixels, whatever the screen's own. */
export const CARD_SIZES = {
  landscape: { width: 1920, height: 1080 },
  portrait: { width: 1080, height: 1920 },
} as const;

const subjectId = z.string().min(1).max(100).nullable().default(null);

const backgroundSchema = z.object({
  color: paintSchema.default("background"),
  drawing: z.enum(DRAWINGS).nullable().default(null),
  seed: z.int().min(0).max(999_999).default(1).describe("Another seed gives another drawing of the kind."),
  imageId: mediaIdSchema.nullable().default(null),
  imageStrength: z.int().min(5).max(100).default(50).describe("How much of the picture shows, in percent."),
});

export const cardSchema = z
  .object({
    orientation: z.enum(["landscape", "portrait"]).default("landscape"),
    background: backgroundSchema.prefault({}),
    eventId: subjectId.describe(
      "An event, a tournament, or a plan for its next date. Null is the next of all.",
    ),
    leagueId: subjectId.describe("Null is the first that is public."),
    sponsorId: subjectId.describe("Null takes the sponsors in turn."),
    layers: z.array(layerSchema).max(MAX_LAYERS).describe("From back to front."),
  })
  .superRefine(({ layers }, context) => {
    for (const [at, layer] of layers.entries()) {
      const faultAt = (field: string, message: string): void =>
        fault(context, ["layers", at, field], message);
      if (layers.findIndex(({ id }) => id === layer.id) !== at) faultAt("id", "Another layer has this id.");
      if (layer.kind === "qr" && layer.to === "text" && layer.text === "")
        faultAt("text", "Give the QR code its address or text.");
      if (layer.kind !== "countdown") continue;
      if (layer.to === "instant" && layer.at === null) faultAt("at", "Say when the countdown ends.");
      if (layer.to === "timeOfDay" && layer.time === null) faultAt("time", "Say when the countdown ends.");
    }
    if (layers.filter(({ kind }) => kind === "video").length > MAX_VIDEO_LAYERS)
      fault(context, ["layers"], `A card holds at most ${MAX_VIDEO_LAYERS} videos.`);
  });

export type Card = z.output<typeof cardSchema>;
export type CardInput = z.input<typeof cardSchema>;
export type Orientation = Card["orientation"];
export type Drawing = (typeof DRAWINGS)[number];
