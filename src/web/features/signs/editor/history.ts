import { isSameJson } from "#domain/same.ts";

export const MAX_UNDO_STEPS = 200;

export interface History<Value> {
  past: Value[];
  present: Value;
  future: Value[];
  /** The gesture that made `present`, while it lasts. Its further changes join the same step. */
  gesture?: string;
}

export function begin<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

export function record<Value>(history: History<Value>, present: Value, gesture?: string): History<Value> {
  if (isSameJson(present, history.present)) return history;
  if (gesture !== undefined && gesture === history.gesture) return { ...history, present };
  return { past: [...history.past, history.present].slice(-MAX_UNDO_STEPS), present, future: [], gesture };
}

export function undo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  const last = past.at(-1);
  return last === undefined
    ? history
    : { past: past.slice(0, -1), present: last, future: [present, ...future] };
}

export function redo<Value>(history: History<Value>): History<Value> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.present], present: next, future };
}

/** Takes back the gesture, if it has changed anything yet, and leaves nothing to redo. */
export function abandon<Value>(history: History<Value>, gesture: string): History<Value> {
  return history.gesture === gesture ? { ...undo(history), future: [] } : history;
}

/** A gesture that ends where it began is no step. */
export function endGesture<Value>(history: History<Value>): History<Value> {
  const { gesture, ...ended } = history;
  if (gesture === undefined) return history;
  return isSameJson(history.past.at(-1), history.present) ? abandon(history, gesture) : ended;
}
