import { sheets } from "#web/ui/index.ts";

const TAKES_EVERY_KEY =
  'input:not([type="checkbox"]), textarea, select, [contenteditable], [role="grid"], [role="menu"], [role="dialog"]';
const NAMES: Record<string, string> = { " ": "Space", ArrowRight: "→", ArrowLeft: "←", "=": "+" };

/** The name of a key press, or null if it belongs to the browser, to a sheet or to whatever has the focus. */
export function keyOf(event: KeyboardEvent): string | null {
  const { key, target } = event;
  if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return null;
  if (sheets.stack.length > 0 || !(target instanceof Element) || target.closest(TAKES_EVERY_KEY)) return null;
  if (key === " " && (target !== document.body || event.shiftKey)) return null;
  const name = NAMES[key] ?? key.toUpperCase();
  if (!key.startsWith("Arrow") || !event.shiftKey) return name;
  // With text selected, Shift and an arrow extend the selection.
  return getSelection()?.type === "Range" ? null : `Shift ${name}`;
}
