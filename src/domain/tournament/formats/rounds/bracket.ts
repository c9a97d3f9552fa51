import { range } from "../../../lists.ts";
import type { Tournament } from "../../state.ts";
import { matchesInPlay } from "./progress.ts";

export interface BracketMatch {
  round: number;
  /** From 1, down the bracket. */
  number: number;
  tableId: string | null;
  /** Null stands for the winner of a match that is not over. */
  entryIds: readonly (string | null)[];
  winnerId: string | null;
  isDrawn: boolean;
}

/** Every match drawn so far, round by round, and for a heads-up those still to come. */
export function bracketOf(tournament: Tournament): BracketMatch[] {
  const { rounds, settings, deal } = tournament;
  const drawn = rounds.map(({ matches }, index): BracketMatch[] => {
    const next = rounds[index + 1];
    const wentOn = new Set(next?.matches.flatMap(({ entryIds }) => entryIds));
    const winners = next
      ? matches.map(({ entryIds }) => entryIds.find((entryId) => wentOn.has(entryId)))
      : matchesInPlay(tournament).map(({ left }) =>
          left.length === 1 ? left[0] : deal?.finishingOrder?.[0],
        );
    return matches.map((match, at) => ({
      ...{ round: index + 1, number: at + 1, ...match },
      ...{ winnerId: winners[at] ?? null, isDrawn: true },
    }));
  });
  for (let last = drawn.at(-1) ?? []; settings.format.kind === "headsUp" && last.length > 1;) {
    const feeding = last;
    last = range(1, feeding.length / 2).map((number) => ({
      ...{ round: drawn.length + 1, number, tableId: null, winnerId: null, isDrawn: false },
      entryIds: feeding.slice(2 * number - 2, 2 * number).map(({ winnerId }) => winnerId),
    }));
    drawn.push(last);
  }
  return drawn.flat();
}
