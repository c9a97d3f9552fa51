import { tabOf, transfer } from "../../money/ledger.ts";
import { money } from "../../money/money.ts";
import { entriesWhere } from "../entries/census.ts";
import { survivors } from "../entries/registration.ts";
import type { Context, Entry, Tournament } from "../state.ts";
import { bountyFund, followBounties, type Purse } from "./chain.ts";
import type { BountyChange, BountyEvent } from "./events.ts";
import { reachedSince, type Compared } from "./reach.ts";

const withBounties = entriesWhere(({ bounty, bountyWon }) => bounty !== 0 || bountyWon !== 0);

/** By the rules that they were compared under. It only saves work: without it, every knockout is played again. */
const lastCompared = new WeakMap<Tournament["settings"]["bounty"], Compared & Pick<Tournament, "drum">>();

function changesTo(entries: readonly Entry[], purses: ReadonlyMap<string, Purse>): BountyChange[] {
  const changes: BountyChange[] = [];
  for (const { id, bounty, bountyWon } of entries) {
    const { head = 0, won = 0 } = purses.get(id) ?? {};
    if (head !== bounty || won !== bountyWon)
      changes.push({ entryId: id, bounty: money(head), bountyWon: money(won), gained: won - bountyWon });
  }
  return changes;
}

function changesDue(tournament: Tournament, nowMs: number): BountyChange[] {
  const { stage, settings, entries, sales, hands, drum, days } = tournament;
  if (stage === "cancelled" || bountyFund(tournament) === 0)
    return changesTo(withBounties(tournament), new Map());
  const ending = survivors(tournament, nowMs);
  // The finish and merged bags move bounties with no knockout.
  if (ending.length > 0 || days.some(({ close }) => close?.merges.length))
    return changesTo(entries, followBounties(tournament, ending).purses);

  const before = lastCompared.get(settings.bounty);
  const part = before?.drum === drum ? { ...tournament, ...reachedSince(before, tournament) } : tournament;
  const changes = changesTo(part.entries, followBounties(part).purses);
  lastCompared.set(settings.bounty, {
    entries,
    sales,
    hands,
    drum,
    differing: changes.map(({ entryId }) => entryId),
  });
  return changes;
}

/** Records the difference between the bounties as they stand and as the knockouts now make them. */
export function settleBounties(tournament: Tournament, { nowMs }: Context): BountyEvent[] {
  const changes = tournament.stage === "completed" ? [] : changesDue(tournament, nowMs);
  if (changes.length === 0) return [];
  return [
    {
      type: "bountiesSettled",
      changes,
      transfers: changes.flatMap(({ entryId, gained }) => transfer("bounties", tabOf(entryId), gained)),
    },
  ];
}
