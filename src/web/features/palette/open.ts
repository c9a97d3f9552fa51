import { sheets } from "#web/ui/index.ts";
import type { Menu } from "./menu.ts";

type Palette = typeof import("./PaletteSheet.svelte").default;

let loaded: Palette | undefined;

/** It brings the players' sheets with it, which the console's first screen need not wait for. */
export async function loadPalette(): Promise<Palette> {
  return (loaded = (await import("./PaletteSheet.svelte")).default);
}

/** Never over another sheet, where going to a page would lose what is typed in it. */
export async function togglePalette(menu: () => Menu): Promise<void> {
  // Once loaded it opens with no wait, in which the next letter typed would be a hotkey.
  const palette = loaded ?? (await loadPalette());
  const top = sheets.stack.at(-1);
  if (!top) sheets.open(palette, { menu });
  else if (top.component === (palette as unknown)) sheets.close(top.id);
}
