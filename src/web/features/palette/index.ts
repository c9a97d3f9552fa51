export type { Menu } from "./menu.ts";
export { default as PaletteButton } from "./PaletteButton.svelte";
export { default as Shortcuts } from "./Shortcuts.svelte";
