import { HotkeysSheet } from "#web/features/clock/index.ts";
import { commandKey, sheets } from "#web/ui/index.ts";
import { shortcuts } from "./menu.ts";

export const paletteKeys = (): string[] => [`${commandKey()} K`];

export function listHotkeys(): void {
  const others = {
    Anything: [
      { label: "Search players, actions and pages", keys: paletteKeys() },
      { label: "This list", keys: ["?"] },
    ],
    ...Object.fromEntries(
      Object.entries(shortcuts).map(([title, group]) => [
        title,
        Object.entries(group).map(([label, key]) => ({ label, keys: [key] })),
      ]),
    ),
  };
  sheets.open(HotkeysSheet, { others });
}
