import type { Removal } from "#domain/tournament/floor/state.ts";

export const removalLabels: Record<Removal, string> = {
  left: "Left for good",
  disqualified: "Disqualified",
  forfeited: "Disqualified, placed last",
};
