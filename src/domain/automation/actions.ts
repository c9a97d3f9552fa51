import * as z from "zod";
import { screenViewSchema } from "../screens/settings.ts";
import { line } from "../validation.ts";

export const SOUNDS = ["chime", "bell", "gong", "fanfare", "alert", "coins", "knockout"] as const;
export const FLASH_COLORS = ["accent", "warning", "text"] as const;
export const MESSAGE_STYLES = ["banner", "full"] as const;
export const MAX_TEXT = 200;

export const ACTION_TYPES = [
  "show_message",
  "play_sound",
  "announce",
  "flash_screen",
  "change_view",
  "change_theme",
  "webhook",
  "run_command",
] as const;

const name = z.string().min(1).max(100);

const targetSchema = z
  .discriminatedUnion(
    "kind",
    [
      z.object({ kind: z.literal("tournament").describe("The screens that show the tournament.") }),
      z.object({ kind: z.literal("all") }),
      z.object({ kind: z.literal("groups"), groups: z.array(line(40).min(1)).min(1).max(50) }),
      z.object({ kind: z.literal("screens"), screenIds: z.array(name).min(1).max(200) }),
    ],
    { error: "Must be one of: tournament, all, groups, screens." },
  )
  .meta({ id: "ScreenTarget" });

const target = targetSchema.default({ kind: "tournament" });
const text = line(MAX_TEXT).min(1).describe("May hold placeholders, such as {playersLeft}.");
const seconds = z.int().min(5).max(3600).default(30);

export const actionSchema = z.discriminatedUnion(
  "type",
  [
    z.object({
      type: z.literal("show_message"),
      text,
      style: z.enum(MESSAGE_STYLES).default("banner"),
      seconds: z.int().min(3).max(600).default(10),
      target,
    }),
    z.object({ type: z.literal("play_sound"), sound: z.enum(SOUNDS).default("chime"), target }),
    z.object({ type: z.literal("announce"), text, target }),
    z.object({
      type: z.literal("flash_screen"),
      color: z.enum(FLASH_COLORS).default("accent").describe("One of the colours of the screen's theme."),
      target,
    }),
    z.object({ type: z.literal("change_view"), view: screenViewSchema, seconds, target }),
    z.object({ type: z.literal("change_theme"), themeId: name, seconds, target }),
    z.object({ type: z.literal("webhook"), webhookId: name }),
    z.object({ type: z.literal("run_command"), program: name }),
  ],
  { error: `Must be one of: ${ACTION_TYPES.join(", ")}.` },
);

export type Action = z.output<typeof actionSchema>;
export type ActionType = Action["type"];
export type Target = z.output<typeof targetSchema>;
export type ScreenAction = Extract<Action, { target: Target }>;
export type Sound = (typeof SOUNDS)[number];

/** It reaches beyond the room's screens, so it takes an admin. */
export function leavesFelt({ type }: Pick<Action, "type">): boolean {
  return type === "webhook" || type === "run_command";
}
