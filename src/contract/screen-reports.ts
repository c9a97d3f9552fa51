import * as z from "zod";
import { screenViewSchema } from "#domain/screens/settings.ts";

export const screenKeySchema = z
  .string()
  .regex(/^[\w-]{22,64}$/, "Must be 22 to 64 random letters and digits.")
  .describe("Made by the screen, which keeps it. It opens that screen's settings and nothing else.");

export const healthSchema = z.object({
  width: z.int().min(0).max(100_000),
  height: z.int().min(0).max(100_000),
  view: screenViewSchema,
  tournamentId: z.string().max(100).optional().describe("The one that it follows, if any."),
  clockOffsetMs: z.int().describe("Its own time of day, less the venue's. The timer does not depend on it."),
  roundTripMs: z.int().min(0).max(600_000).nullable().describe("Its timer is right to within half of this."),
  isSoundBlocked: z.boolean().describe("Its browser plays nothing until someone presses a key there."),
  maySleep: z.boolean().describe("It holds no wake lock, which takes HTTPS or a kiosk."),
  isKiosk: z.boolean().describe("It runs under a helper that can reboot it."),
});

export const reportSchema = z.object({ key: screenKeySchema, health: healthSchema });

export type Health = z.output<typeof healthSchema>;
export type Report = z.output<typeof reportSchema>;
