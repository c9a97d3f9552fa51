import { tabOf, transfer } from "../../money/ledger.ts";
import { money } from "../../money/money.ts";
import { survivors } from "../entries/registration.ts";
import type { Context, Tournament } from "../state.ts";
import { bountyFund, followBounties, type Purse } from "./chain.ts";
import type { BountyChange, BountyEvent } from "./events.ts";

/** Records the difference between the bounties as they stand and as the knockouts now make them. */
export function settleBounties(tournament: Tournament, { nowMs }: Context): BountyEvent[] {
  const { stage, entries } = tournament;
  if (stage === "completed") return [];
  const isAtStake = stage !== "cancelled" && bountyFund(tournament) > 0;
  const purses = isAtStake
    ? followBounties(tournament, survivors(tournament, nowMs)).purses
    : new Map<string, Purse>();
  const changes: BountyChange[] = [];
  for (const { id, bounty, bountyWon } of entries) {
    const { head = 0, won = 0 } = purses.get(id) ?? {};
    if (head !== bounty || won !== bountyWon)
      changes.push({ entryId: id, bounty: money(head), bountyWon: money(won), gained: won - bountyWon });
  }
  if (changes.length === 0) return [];
  return [
    {
      type: "bountiesSettled",
      changes,
      transfers: changes.flatMap(({ entryId, gained }) => transfer("bounties", tabOf(entryId), gained)),
    },
  ];
}
