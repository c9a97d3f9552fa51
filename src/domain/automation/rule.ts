import * as z from "zod";
import { fault, line } from "../validation.ts";
import { actionSchema } from "./actions.ts";
import { conditionSchema } from "./conditions.ts";
import { isPlaceholder, placeholdersIn } from "./texts.ts";
import { knows, TRIGGERS, triggerWords } from "./triggers.ts";

export const MAX_RULES = 200;
export const MAX_CONDITIONS = 8;
export const MAX_ACTIONS = 8;

/** With no defaults, so that an edit can leave any of them out. */
export const ruleFields = {
  name: line(80).describe("Left empty, it is named after its trigger."),
  isOn: z.boolean(),
  tournamentId: z.string().min(1).max(100).nullable().describe("Null for every tournament."),
  trigger: z.enum(TRIGGERS),
  seconds: z.int().min(1).max(86_400).nullable().describe("The N of timer.N_remaining."),
  conditions: z.array(conditionSchema.meta({ id: "RuleCondition" })).max(MAX_CONDITIONS),
  actions: z
    .array(actionSchema.meta({ id: "RuleAction" }))
    .min(1)
    .max(MAX_ACTIONS),
};

export const ruleSchema = z
  .object({
    ...ruleFields,
    name: ruleFields.name.default(""),
    isOn: ruleFields.isOn.default(true),
    tournamentId: ruleFields.tournamentId.default(null),
    seconds: ruleFields.seconds.default(null),
    conditions: ruleFields.conditions.default([]),
  })
  .superRefine(({ trigger, seconds, conditions, actions }, context) => {
    const unknown = `is not known when ${triggerWords[trigger]}.`;
    if (trigger === "timer.N_remaining" && seconds === null)
      fault(context, ["seconds"], "Must be filled in.");
    conditions.forEach(({ fact, comparison, value }, at) => {
      if (!knows(trigger, fact)) fault(context, ["conditions", at, "fact"], `That ${unknown}`);
      if (comparison === "multipleOf" && value === 0)
        fault(context, ["conditions", at, "value"], "Must be at least 1.");
    });
    actions.forEach((action, at) => {
      for (const name of "text" in action ? placeholdersIn(action.text) : []) {
        const path = ["actions", at, "text"];
        if (!isPlaceholder(name)) fault(context, path, `There is no placeholder {${name}}.`);
        else if (!knows(trigger, name)) fault(context, path, `{${name}} ${unknown}`);
      }
    });
  });

export type RuleDraft = z.output<typeof ruleSchema>;
export type Rule = RuleDraft & { id: string };

export function nameFor({ name, trigger }: Pick<RuleDraft, "name" | "trigger">): string {
  return name || `When ${triggerWords[trigger]}`;
}
