import type { PenaltyView } from "#contract/floor.ts";
import { counted } from "#domain/words.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, formatNumber, type Resource } from "#web/platform/index.ts";

export function followPenalties(tournament: OpenTournament): Resource<PenaltyView[]> {
  return tournament.follow(() => api.all("GET /tournaments/{id}/penalties", { id: tournament.id }));
}

/** One that outlives its player's tournament has nothing left to run. */
export function isRunning(
  { entries, isPlaying }: OpenTournament,
  { isServed, entryId }: PenaltyView,
): boolean {
  return isPlaying && !isServed && entries.data?.find(({ id }) => id === entryId)?.status === "active";
}

export function penaltyText({ kind, amount, hands }: PenaltyView): string {
  return {
    warning: "Warning",
    hands: counted(amount, "hand"),
    rounds: `${counted(amount, "round")} (${counted(hands ?? 0, "hand")})`,
    minutes: counted(amount, "minute"),
    chips: `${formatNumber(amount)} chips`,
  }[kind];
}
