import type { Tournament } from "../state.ts";

export interface Correction {
  actionId: string;
  /** The action that this one takes back. */
  undoes: string;
}

export function noted({ undone }: Tournament, { undoes, actionId }: Correction): Pick<Tournament, "undone"> {
  return { undone: { ...undone, [undoes]: actionId } };
}
