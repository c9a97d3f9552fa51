import * as z from "zod";

export const MAX_PARAGRAPHS = 30;
export const MAX_RUNS = 30;
export const MAX_RUN_LENGTH = 500;

/** The theme's colours by name, so that a card follows the venue's branding. */
const BRAND_PAINTS = ["background", "breakBackground", "text", "quiet", "accent", "warning"] as const;

/** Live data in a line of text. `event` is the card's own; `tournament` is the one that the screen follows. */
export const FIELDS = [
  "venue.name",
  "now.time",
  "now.date",
  "event.name",
  "event.date",
  "event.time",
  "event.game",
  "event.buyIn",
  "event.chips",
  "event.guarantee",
  "event.prizePool",
  "event.seats",
  "league.name",
  "league.leader",
  "sponsor.name",
  "tournament.name",
  "tournament.level",
  "tournament.blinds",
  "tournament.timer",
  "tournament.players",
  "tournament.prizePool",
] as const;

export const paintSchema = z
  .string()
  .regex(
    new RegExp(`^(#[0-9a-fA-F]{6}|${BRAND_PAINTS.join("|")})$`),
    `Must be a colour such as #1a2b3c, or one of the theme's: ${BRAND_PAINTS.join(", ")}.`,
  );

const runSchema = z.object({
  // Not trimmed: the space between two runs belongs to one of them.
  text: z
    .string()
    .normalize("NFC")
    .max(MAX_RUN_LENGTH)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), "Must be one line of plain text.")
    .optional(),
  field: z.enum(FIELDS).optional().describe("In place of `text`. A paragraph with an empty field is hidden."),
  isBold: z.boolean().optional(),
  isItalic: z.boolean().optional(),
  isUnderlined: z.boolean().optional(),
  color: paintSchema.optional(),
});

export const paragraphSchema = z.object({
  style: z.enum(["body", "headline", "bullet"]).default("body"),
  runs: z.array(runSchema).max(MAX_RUNS),
});

export type Field = (typeof FIELDS)[number];
export type Run = z.output<typeof runSchema>;
export type Paragraph = z.output<typeof paragraphSchema>;

const isField = (name: string): name is Field => FIELDS.some((field) => field === name);

/** One paragraph from plain text, in which `{event.name}` is a field and `*stars*` take the accent. */
export function paragraphOf(line: string, style: Paragraph["style"] = "body"): Paragraph {
  const runs = line.split(/\*([^*]+)\*/).flatMap((part, at) =>
    part
      .split(/(\{[\w.]+\})/)
      .filter((piece) => piece !== "")
      .map((piece): Run => {
        const name = piece.slice(1, -1);
        const run = piece.startsWith("{") && isField(name) ? { field: name } : { text: piece };
        return at % 2 === 1 ? { ...run, color: "accent" } : run;
      }),
  );
  return { style, runs };
}
