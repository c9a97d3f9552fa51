import { createContext } from "svelte";
import type { SeatedTable } from "../seated.ts";
import type { Drag } from "./drag.svelte.ts";
import type { Selection } from "./selection.svelte.ts";

/** What every seat and table on the page shares, whichever way they are drawn. */
export interface Plan {
  selection: Selection;
  drag: Drag;
  isFound: (entryId: string) => boolean;
  /** Balancing has a move to it. */
  isShort: (table: SeatedTable) => boolean;
  /** Undefined for someone who may only look. */
  readonly openSheet: ((table: SeatedTable) => void) | undefined;
}

export const [usePlan, providePlan] = createContext<Plan>();
