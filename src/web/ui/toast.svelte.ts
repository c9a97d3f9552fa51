import { refusalText } from "./refusal-text.ts";
import type { Action, Tone } from "./types.ts";

export interface Toast {
  id: number;
  tone: Tone;
  message: string;
  action?: Action;
}

const MOST_SHOWN = 3;
let shown = $state.raw<Toast[]>([]);
let lastId = 0;

function show(tone: Tone, message: string, action?: Action): void {
  // Routine news replaces the last of its kind, so a busy minute never buries the screen.
  const others = shown.filter(
    (each) => each.message !== message && !(tone === "success" && each.tone === tone),
  );
  shown = [...others, { id: ++lastId, tone, message, action }].slice(-MOST_SHOWN);
}

export const toast = {
  get shown() {
    return shown;
  },
  success: (message: string, action?: Action): void => show("success", message, action),
  info: (message: string, action?: Action): void => show("info", message, action),
  warning: (message: string, action?: Action): void => show("warning", message, action),
  error: (error: unknown): void => show("danger", refusalText(error)),
  dismiss(id: number): void {
    shown = shown.filter((each) => each.id !== id);
  },
};
