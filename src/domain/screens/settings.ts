import * as z from "zod";
import { line } from "../validation.ts";

/** Those that the TV draws in its own frame, with a footer. */
export const FRAMED_VIEWS = [
  "clock",
  "rankings",
  "seating",
  "schedule",
  "finalTable",
  "movement",
  "prizes",
  "bracket",
  "lobby",
  "welcome",
  "standings",
  "upcoming",
] as const;

export const SCREEN_VIEWS = [...FRAMED_VIEWS, "signage"] as const;

export const CONDITIONS = [
  "always",
  "noTournament",
  "beforeStart",
  "playing",
  "entriesOpen",
  "break",
  "movesPending",
  "inTheMoney",
  "finalTable",
  "finished",
] as const;

/** What the clock may show beside the timer and the blinds, which it always shows. */
export const CLOCK_FIELDS = [
  "players",
  "averageStack",
  "totalChips",
  "nextBreak",
  "nextLevel",
  "rebuys",
  "addOns",
  "prizePool",
  "payouts",
  "bounties",
  "elapsed",
  "timeOfDay",
  "qr",
] as const;

const LANGUAGES = ["en", "da", "de", "es", "fr"] as const;
export const MAX_SLIDES = 20;
export const FIRST_GROUP = "Main room";

export const screenViewSchema = z.enum(SCREEN_VIEWS);

const slideSchema = z.object({
  view: screenViewSchema,
  seconds: z.int().min(5).max(3600),
  when: z.enum(CONDITIONS),
});

export const screenSettingsSchema = z.object({
  tournamentId: z
    .string()
    .max(100)
    .nullable()
    .describe("Null follows the night. So does a screen whose tournament ended over twelve hours ago."),
  slides: z
    .array(slideSchema)
    .min(1)
    .max(MAX_SLIDES)
    .describe("Those whose condition holds take turns. If none does, the screen shows the clock."),
  lock: screenViewSchema.nullable().describe("Stays on this view, whatever the slides or an override say."),
  layout: z.enum(["board", "bar"]),
  hiddenFields: z.array(z.enum(CLOCK_FIELDS)).max(CLOCK_FIELDS.length),
  themeId: z.string().max(100).nullable().describe("Null takes the venue's default."),
  language: z.enum(LANGUAGES).nullable().describe("Null follows the venue's locale."),
  playsSound: z.boolean().describe("At most one screen in a group does."),
  welcome: z.object({ headline: line(80), message: line(240) }),
  takeover: z
    .object({
      isOn: z.boolean().describe("Off, the screen keeps to its signage during play."),
      leadMinutes: z.int().min(0).max(720).describe("Before the tournament's start time."),
      lingerMinutes: z.int().min(0).max(720).describe("After its end."),
    })
    .describe("When the screen's tournament has it in place of its signage."),
});

export type ScreenSettings = z.output<typeof screenSettingsSchema>;
export type Slide = z.output<typeof slideSchema>;
export type ScreenView = (typeof SCREEN_VIEWS)[number];
export type FramedView = (typeof FRAMED_VIEWS)[number];
export type Condition = (typeof CONDITIONS)[number];
export type ClockField = (typeof CLOCK_FIELDS)[number];
export type Language = (typeof LANGUAGES)[number];

export const firstSettings: ScreenSettings = {
  tournamentId: null,
  slides: [{ view: "clock", seconds: 30, when: "always" }],
  lock: null,
  layout: "board",
  hiddenFields: [],
  themeId: null,
  language: null,
  playsSound: false,
  welcome: { headline: "", message: "" },
  takeover: { isOn: true, leadMinutes: 30, lingerMinutes: 10 },
};
