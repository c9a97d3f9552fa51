import type { Transfer } from "../../money/ledger.ts";
import { noted, type Correction } from "../corrections/correction.ts";
import type { Evolvers } from "../state.ts";
import type { SideAward } from "./state.ts";

export type PoolEvent = { transfers: readonly Transfer[] } & (
  | { type: "poolFunded"; funding: readonly Transfer[] }
  | { type: "sidePrizeAwarded"; actionId: string; award: SideAward }
  | ({ type: "sidePrizeUndone"; award: SideAward } & Correction)
);

export const poolEvolvers: Evolvers<PoolEvent> = {
  poolFunded: (_, { funding }) => ({ funding }),
  sidePrizeAwarded: ({ sideAwards }, { award }) => ({ sideAwards: [...sideAwards, award] }),
  sidePrizeUndone: (tournament, event) => ({
    ...noted(tournament, event),
    sideAwards: tournament.sideAwards.filter(({ actionId }) => actionId !== event.undoes),
  }),
};
