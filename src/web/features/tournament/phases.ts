import type { PublicTournament } from "#contract/tournaments.ts";
import type { Tone } from "#web/ui/index.ts";

export const phases: Record<PublicTournament["phase"], { label: string; tone: Tone }> = {
  registration: { label: "Registering", tone: "info" },
  "late-registration": { label: "Entries open", tone: "success" },
  running: { label: "Playing", tone: "success" },
  break: { label: "On a break", tone: "break" },
  "final-table": { label: "Final table", tone: "warning" },
  completed: { label: "Finished", tone: "neutral" },
  cancelled: { label: "Cancelled", tone: "danger" },
};

export const stageNames = {
  registration: "Registering",
  playing: "Playing",
  completed: "Finished",
  cancelled: "Cancelled",
};
