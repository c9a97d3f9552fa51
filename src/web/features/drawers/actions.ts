import type { DrawerView } from "#contract/drawers.ts";
import { api } from "#web/platform/index.ts";
import { sheets } from "#web/ui/index.ts";
import DrawerSheet from "./DrawerSheet.svelte";
import FloatSheet from "./FloatSheet.svelte";

/** The choices load first, so that the sheet opens with the last float filled in and selected. */
export async function countFloat(): Promise<void> {
  sheets.open(FloatSheet, { choices: await api.call("GET /drawers/choices") });
}

export function showDrawer(drawer: DrawerView): void {
  sheets.open(DrawerSheet, { drawer });
}
