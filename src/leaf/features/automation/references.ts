import type { Action } from "#domain/automation/actions.ts";
import type { FieldFault } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import type { Dependencies } from "./dependencies.ts";

/** What an action names that the venue does not have. */
export function missingFrom(
  { branding, webhooks, programs, screens, hosted }: Dependencies,
  action: Action,
): FieldFault | undefined {
  if (action.type === "webhook") {
    const isKnown = webhooks.nameOf(action.webhookId) !== undefined;
    return isKnown ? undefined : { path: "webhookId", message: "There is no such webhook." };
  }
  if (action.type === "run_command") {
    const message = hosted ? "A hosted venue runs no programs." : "That program is not in the box's list.";
    return programs.has(action.program) ? undefined : { path: "program", message };
  }
  if (action.type === "change_theme" && !branding.has(action.themeId))
    return { path: "themeId", message: "There is no such theme." };
  const { target } = action;
  if (target.kind === "screens" && !screens.all().some(({ id }) => target.screenIds.includes(id)))
    return { path: "target.screenIds", message: "None of those screens is paired." };
  if (target.kind === "groups") {
    const groups = new Set(screens.all().map(({ group }) => fold(group)));
    if (!target.groups.some((group) => groups.has(fold(group))))
      return { path: "target.groups", message: "No screen is in those groups." };
  }
  return undefined;
}
