import type { OpenTournament } from "#web/features/tournament/index.ts";
import type { Resource } from "#web/platform/index.ts";
import { today } from "../days.ts";
import { loadBags, type Count } from "./bags.ts";

/** The count that is going on, if one is. */
export function followCount(tournament: OpenTournament): Resource<Count | undefined> {
  return tournament.follow(async () => {
    const { days } = tournament.view.format;
    return days && today(days).state === "bagging" ? loadBags(tournament, today(days).label) : undefined;
  });
}
