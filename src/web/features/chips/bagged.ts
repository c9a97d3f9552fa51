import type { OpenTournament } from "#web/features/tournament/index.ts";

/** Between two days no chip is on a table, so none can be adjusted or raced off. */
export function areChipsBagged({ view }: OpenTournament): boolean {
  return view.format.nextStep === "openFlight" || view.format.nextStep === "drawDay";
}
