import * as z from "zod";
import { cardSchema } from "./card.ts";
import { fitSchema, mediaIdSchema } from "./layers.ts";

export const CARD_TYPES = ["info_card", "event_promo", "sponsor_ad", "menu_board", "league_table"] as const;
export const SIGN_TYPES = [...CARD_TYPES, "custom_html", "media"] as const;
export const MAX_HTML_LENGTH = 200_000;

export const contentSchema = z.discriminatedUnion("type", [
  z.object({ type: z.enum(CARD_TYPES), card: cardSchema }),
  z.object({
    type: z.literal("custom_html"),
    html: z
      .string()
      .min(1)
      .max(MAX_HTML_LENGTH)
      .refine((html) => !/[\0\p{Cs}]/u.test(html), "Must be text."),
  }),
  z.object({
    type: z.literal("media"),
    kind: z.enum(["image", "video"]),
    mediaId: mediaIdSchema,
    fit: fitSchema.default("contain"),
  }),
]);

export type Content = z.output<typeof contentSchema>;
export type CardType = (typeof CARD_TYPES)[number];
export type SignType = (typeof SIGN_TYPES)[number];

export interface MediaUse {
  id: string;
  kind: "image" | "video";
  /** Where in the content it is named. */
  path: string;
}

export function mediaOf(content: Content): MediaUse[] {
  if (content.type === "custom_html") return [];
  if (content.type === "media") return [{ id: content.mediaId, kind: content.kind, path: "mediaId" }];
  const { background, layers } = content.card;
  const uses = layers.flatMap((layer, at): MediaUse[] =>
    "mediaId" in layer ? [{ id: layer.mediaId, kind: layer.kind, path: `card.layers.${at}.mediaId` }] : [],
  );
  const { imageId } = background;
  return imageId ? [{ id: imageId, kind: "image", path: "card.background.imageId" }, ...uses] : uses;
}
