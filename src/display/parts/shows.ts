import type { ClockField } from "#domain/screens/settings.ts";
import type { Show } from "../views/scene.ts";

export function shows({ settings }: Show, field: ClockField): boolean {
  return !settings.hiddenFields.includes(field);
}
