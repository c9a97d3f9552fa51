import type { HandView } from "#contract/bounties.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, type Resource } from "#web/platform/index.ts";

/** Every hand on which somebody went out, latest first. */
export function followHands(tournament: OpenTournament): Resource<HandView[]> {
  return tournament.follow(() => api.all("GET /tournaments/{id}/busts", { id: tournament.id }));
}
