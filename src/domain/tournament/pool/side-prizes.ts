import { reversed, tabOf, transfer, type Transfer } from "../../money/ledger.ts";
import { refuse, refuseMissing } from "../../refusal.ts";
import { findEntry } from "../entries/field.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import type { PoolEvent } from "./events.ts";
import type { SideAward } from "./state.ts";

export function sideAwardTransfers({ entryId, amount }: SideAward): Transfer[] {
  return transfer("sidePrizes", tabOf(entryId), amount);
}

/** The best hand of the night is often known only at its end, so this works after the finish too. */
export function awardSidePrize(
  tournament: Tournament,
  { name, entryId }: { name: string; entryId: string },
  { actionId }: Context,
): PoolEvent[] {
  if (tournament.stage !== "completed") requirePlaying(tournament);
  const { amount } =
    tournament.settings.pool.sidePrizes.find((prize) => prize.name === name) ?? refuseMissing("side prize");
  if (findEntry(tournament, entryId).status === "withdrawn") refuseMissing("entry");
  const earlier = tournament.sideAwards.find((award) => award.name === name);
  if (earlier)
    refuse("already_awarded", "That prize has already been won. Undo that to give it to someone else.", {
      blockedBy: earlier.actionId,
    });
  const award = { actionId, name, entryId, amount };
  return [{ type: "sidePrizeAwarded", actionId, award, transfers: sideAwardTransfers(award) }];
}

export function undoSidePrize(_: Tournament, award: SideAward, { actionId }: Context): PoolEvent[] {
  return [
    {
      type: "sidePrizeUndone",
      actionId,
      undoes: award.actionId,
      award,
      transfers: reversed(sideAwardTransfers(award)),
    },
  ];
}
