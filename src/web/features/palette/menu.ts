import { goto } from "$app/navigation";
import type { Action, Icon, Tone } from "#web/ui/index.ts";

export interface Place {
  label: string;
  href: string;
  icon: Icon;
  /** What else a director may look for it by. */
  words?: string;
}

/** What the shell offers this operator now. */
export interface Menu {
  actions: Action[];
  pages: Place[];
}

export interface Command {
  id: string;
  label: string;
  detail?: string;
  words?: string;
  icon?: Icon;
  tone?: Tone;
  /** As `keyOf` names them. */
  keys?: string[];
  run: () => unknown;
}

/** By the command's label. Each only opens a sheet or a page. The clock has its own keys, and a card's scan starts with C or H. */
export const shortcuts: Record<string, Record<string, string>> = {
  "At the desk": { "Buy in": "I", Bust: "O", Rebuy: "R", "Add-on": "A" },
  "Go to": { Overview: "1", Players: "2", Tables: "3", Financials: "4", Clock: "5" },
};

const keysByLabel = new Map(
  Object.values(shortcuts).flatMap((group) => Object.entries(group).map(([label, key]) => [label, [key]])),
);

export function actionCommands({ actions }: Menu): Command[] {
  return actions.map((action) => ({ ...action, id: action.label, keys: keysByLabel.get(action.label) }));
}

export function pageCommands({ pages }: Menu): Command[] {
  return pages.map(({ label, href, icon, words }) => ({
    id: href,
    label,
    icon,
    words,
    keys: keysByLabel.get(label),
    run: () => goto(href),
  }));
}
