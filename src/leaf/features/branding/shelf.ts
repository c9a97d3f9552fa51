import type { Change } from "#leaf/platform/journal/change.ts";

/** The themes, or the sponsors, as another feature reads and writes them. */
export interface Shelf<Value> {
  names: () => { id: string; name: string }[];
  /** Never a built-in. */
  find: (id: string) => Value | undefined;
  /** With no id, it adds one. Returns the id. */
  put: (change: Change, id: string | undefined, value: Value) => string;
}
