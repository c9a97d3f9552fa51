import * as z from "zod";
import { reportSchema } from "./screen-reports.ts";

export const MAX_TOPICS_PER_SOCKET = 32;

export const topicNameSchema = z.string().min(1).max(200);

export const serverTimeSchema = z.object({
  serverTimeMs: z.number().describe("Steady time, which clock anchors use. It never steps."),
  wallTimeMs: z.number().describe("The server's time of day, for labels alone."),
});

export const viewMessageSchema = z.object({ topic: z.string(), version: z.int(), data: z.unknown() });

export const clientMessageSchema = z.union([
  z.object({ type: z.enum(["subscribe", "unsubscribe"]), topic: topicNameSchema }),
  z.object({ type: z.literal("ping"), sentMs: z.number() }),
  reportSchema.extend({ type: z.literal("report") }),
  z.object({ type: z.literal("beat") }).describe("A screen's last report still holds."),
  z.object({ type: z.literal("auth").default("auth"), token: z.string().max(2000) }),
]);

export type ClientMessage = z.output<typeof clientMessageSchema>;
export type ServerTime = z.output<typeof serverTimeSchema>;
export type ViewMessage = z.output<typeof viewMessageSchema>;

export interface Tick {
  state: "idle" | "running" | "paused";
  level: number;
  position: number;
  remainingMs: number;
  /** Time left in an unscheduled break, during which `remainingMs` stands still. */
  extraBreakMs: number;
}

/** Only views have `data`. */
export type ServerMessage =
  | (ViewMessage & { type?: undefined })
  | (ServerTime & { type: "hello"; build: string; epoch: string })
  | (ServerTime & { type: "heartbeat" })
  | (ServerTime & { type: "pong"; sentMs: number })
  | (Tick & { type: "tick"; topic: string })
  | { type: "error"; code: string; detail: string; topic?: string };
