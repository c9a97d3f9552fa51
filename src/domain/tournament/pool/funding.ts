import { reversed, transfer, type Transfer } from "../../money/ledger.ts";
import { isSameJson } from "../../same.ts";
import { arePrizesDue } from "../entries/registration.ts";
import type { Context, Tournament } from "../state.ts";
import { poolBreakdown } from "./breakdown.ts";
import type { PoolEvent } from "./events.ts";

function fundingOf(tournament: Tournament): Transfer[] {
  const { rake, sidePrizesFromPool, sidePrizesFromHouse, houseContribution, overlay } =
    poolBreakdown(tournament);
  return [
    ...rake.flatMap(({ category, amount }) => transfer("pool", `rake:${category}`, amount)),
    ...transfer("pool", "sidePrizes", sidePrizesFromPool),
    ...transfer("house", "sidePrizes", sidePrizesFromHouse),
    ...transfer("house", "pool", houseContribution + overlay),
  ];
}

/** Posts overlay, house money and fixed rake once the field is final, and not anew with every sale before that. */
export function settleFunding(tournament: Tournament, { nowMs }: Context): PoolEvent[] {
  if (tournament.stage === "completed") return [];
  const funding = arePrizesDue(tournament, nowMs) ? fundingOf(tournament) : [];
  if (isSameJson(funding, tournament.funding)) return [];
  return [{ type: "poolFunded", funding, transfers: [...reversed(tournament.funding), ...funding] }];
}
