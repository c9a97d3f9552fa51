import type { StaffFloor } from "#contract/floor.ts";
import { counted } from "#domain/words.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";

export type HandForHand = NonNullable<StaffFloor["handForHand"]>;

export function bubbleText({ view: { bubble, remaining } }: OpenTournament): string {
  if (!bubble) return `${counted(remaining, "player")} left`;
  if (bubble.stage === "counting") return "Waiting for a head count";
  return bubble.toGo > 0 ? `${bubble.toGo} from the money` : "In the money";
}

export function tablesDoneText({ tables }: HandForHand): string {
  const playing = tables.filter(({ isDone }) => !isDone).length;
  return playing === 0
    ? "Every table is done"
    : `${tables.length - playing} of ${counted(tables.length, "table")} done`;
}
