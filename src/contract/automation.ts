import * as z from "zod";
import { ACTION_TYPES } from "#domain/automation/actions.ts";
import { ruleFields, ruleSchema } from "#domain/automation/rule.ts";
import { fileSchema, idSchema, instantSchema, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";

export const MAX_LOG = 2000;
export const FIRINGS_A_MINUTE = 120;

const ruleViewSchema = z
  .object({
    id: z.string(),
    ...ruleFields,
    tournamentName: z.string().nullable(),
    faults: z.array(z.string()).describe("What it names that is gone, as sentences."),
  })
  .meta({ id: "Rule" });

const outcomeSchema = z.object({
  type: z.enum(ACTION_TYPES),
  status: z.enum(["done", "pending", "skipped", "failed"]),
  detail: z.string(),
});

const firingSchema = z
  .object({
    id: z.string(),
    at: instantSchema,
    ruleId: z.string().nullable().describe("Null for a trial of a rule that was not saved."),
    ruleName: z.string(),
    trigger: ruleFields.trigger,
    tournamentId: z.string().nullable().describe("Null for a trial with sample data."),
    tournamentName: z.string(),
    isTrial: z.boolean(),
    summary: z.string().describe("What happened."),
    outcomes: z.array(outcomeSchema).describe("One for each action."),
  })
  .meta({ id: "Firing" });

export type RuleView = Wire<typeof ruleViewSchema>;
export type Firing = Wire<typeof firingSchema>;
export type Outcome = Wire<typeof outcomeSchema>;

export const automationRoutes = {
  "GET /automation/rules": {
    role: "floor",
    summary: "The rules, oldest first, which is the order they fire in",
    query: pageQuery,
    reply: pageOf(ruleViewSchema),
  },
  "GET /automation/rules/{id}": { role: "floor", summary: "A rule", reply: ruleViewSchema },
  "POST /automation/rules": {
    role: "floor",
    summary: "Make a rule; one with a webhook or run_command takes an admin",
    body: ruleSchema,
    reply: ruleViewSchema,
    status: 201,
  },
  "PATCH /automation/rules/{id}": {
    role: "floor",
    summary: "Change a rule, or switch it on or off; a list replaces a list",
    body: z.object(ruleFields).partial(),
    reply: ruleViewSchema,
  },
  "DELETE /automation/rules/{id}": { role: "floor", summary: "Delete a rule", reply: ruleViewSchema },
  "POST /automation/trials": {
    role: "floor",
    summary: "Carry out a rule's actions now, as a trial, whatever its conditions; it need not be saved",
    body: z.object({
      rule: ruleSchema,
      ruleId: idSchema.optional().describe("The saved rule, if any, that the log should put it down to."),
      tournamentId: idSchema.nullish().describe("Whose figures and screens to use. Without, sample data."),
    }),
    reply: firingSchema,
    status: 201,
  },
  "GET /automation/log": {
    role: "floor",
    summary: "What fired, newest first, with each action's outcome",
    query: pageQuery.extend({ ruleId: idSchema.optional(), tournamentId: idSchema.optional() }),
    reply: pageOf(firingSchema),
  },
  "GET /automation/speech": {
    role: "floor",
    summary: "Whether the Leaf can speak for screens that have no voice",
    reply: z.object({ isAvailable: z.boolean() }),
  },
  "GET /automation/speech/{id}": {
    role: "public",
    summary: "An announcement that a rule has just sent to the screens, as a WAV",
    reply: fileSchema,
  },
} satisfies RouteSpecs;

export const automationTopics = {
  "automation/rules": {
    role: "floor",
    summary: "The rules",
    view: z.object({ items: z.array(ruleViewSchema) }),
  },
  "automation/log": {
    role: "floor",
    summary: "The 20 latest firings",
    view: z.object({ items: z.array(firingSchema) }),
  },
} satisfies TopicSpecs;
