import { sheets } from "#web/ui/index.ts";
import type { Menu } from "./menu.ts";

/** It brings the players' sheets with it, which the console's first screen need not wait for. */
export const loadPalette = (): Promise<typeof import("./PaletteSheet.svelte")> =>
  import("./PaletteSheet.svelte");

/** Never over another sheet, where going to a page would lose what is typed in it. */
export async function togglePalette(menu: () => Menu): Promise<void> {
  const { default: PaletteSheet } = await loadPalette();
  const top = sheets.stack.at(-1);
  if (!top) sheets.open(PaletteSheet, { menu });
  else if (top.component === (PaletteSheet as unknown)) sheets.close(top.id);
}
