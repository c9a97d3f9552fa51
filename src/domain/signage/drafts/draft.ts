// Small models place boxes badly, so a model gives only words and choices, and Felt lays them out.
import * as z from "zod";
import { DRAWINGS } from "../card.ts";
import { CARD_TYPES } from "../sign.ts";
import { paragraphOf } from "../text.ts";

export const LAYOUTS = ["side", "centre", "list"] as const;
export const MAX_LINES = 6;
export const MAX_ITEMS = 16;

/** TVs have no font for emoji. The suits and marks of trade are in every font. */
const EMOJI =
  /(?![♠♥♦♣©®™])\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\ufe0f|\u200d/gu;

function tidy(value: unknown): unknown {
  const text = typeof value === "number" ? String(value) : (value ?? "");
  if (typeof text !== "string") return text;
  return text
    .replace(EMOJI, "")
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, " ")
    .replace(/\*{2,}/g, "*")
    .trim()
    .replace(/^(#+|[-*•]) /, "")
    .normalize("NFC");
}

const hasNoBlank = (line: string): boolean =>
  !paragraphOf(line).runs.some(({ text }) => /[{}]/.test(text ?? ""));
const text = (maxLength: number, minLength = 0): z.ZodType<string> =>
  z.preprocess(
    tidy,
    z.string().min(minLength).max(maxLength).refine(hasNoBlank, "Must have no {placeholder}."),
  );

/** A menu's items have no accents. */
const plain = (maxLength: number, minLength = 0): z.ZodType<string> =>
  text(maxLength, minLength).transform((each) => each.replaceAll("*", ""));

const asList = (value: unknown): unknown => (typeof value === "string" ? value.split("\n") : (value ?? []));

/** It forgives what has a safe reading, and refuses what would lose the venue's words. */
export const draftSchema = z
  .object({
    type: z.enum(CARD_TYPES),
    layout: z.enum(LAYOUTS).catch("centre"),
    kicker: text(60),
    headline: text(70, 1),
    lines: z
      .preprocess(asList, z.array(text(140)).max(MAX_LINES))
      .transform((lines) => lines.filter(Boolean)),
    badge: plain(24),
    items: z.preprocess(
      asList,
      z.array(z.object({ name: plain(80, 1), detail: plain(120), price: plain(24) })).max(MAX_ITEMS),
    ),
    drawing: z.enum(DRAWINGS).catch("glow"),
    imagePrompt: text(600).catch(""),
  })
  .refine(({ type, items }) => type !== "menu_board" || items.length > 0, {
    path: ["items"],
    error: "A menu_board must have items.",
  });

export type Draft = z.output<typeof draftSchema>;

const string = { type: "string" };
const oneOf = (values: readonly string[]): object => ({ type: "string", enum: values });
const record = (properties: object): object => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** Only objects, lists, text and choices: servers turn it into a grammar, and not all know more. */
export const draftJsonSchema = record({
  type: oneOf(CARD_TYPES),
  layout: oneOf(LAYOUTS),
  kicker: string,
  headline: string,
  lines: { type: "array", items: string },
  badge: string,
  items: { type: "array", items: record({ name: string, detail: string, price: string }) },
  drawing: oneOf(DRAWINGS),
  imagePrompt: string,
} satisfies Record<keyof Draft, object>);
