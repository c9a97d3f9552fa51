import { noted, type Correction } from "../corrections/correction.ts";
import type { Evolvers } from "../state.ts";
import type { Deal } from "./state.ts";

export type DealEvent =
  | { type: "dealStruck"; actionId: string; deal: Deal }
  | ({ type: "dealUndone" } & Correction);

export const dealEvolvers: Evolvers<DealEvent> = {
  dealStruck: (_, { deal }) => ({ deal, isReopened: false }),
  dealUndone: (tournament, event) => ({ ...noted(tournament, event), deal: null }),
};
