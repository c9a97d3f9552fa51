import type { Evolvers } from "../../state.ts";
import { restarted, rewound, type Restarted, type Rewound } from "../restarts/events.ts";
import type { Match } from "../state.ts";

export type RoundEvent =
  | ({
      type: "roundDrawn";
      number: number;
      matches: readonly Match[];
      /** How many times this same draw has been made and undone. */
      earlierDraws: number;
    } & Restarted)
  | ({ type: "roundUndone"; number: number } & Rewound);

export const roundDraw = (number: number): string => `round-${number}`;

export const roundEvolvers: Evolvers<RoundEvent> = {
  roundDrawn: (tournament, event) => ({
    ...restarted(tournament, event, "round", "newRound"),
    pauseReason: event.layout.stage === "playing" ? "seating" : null,
    rounds: [...tournament.rounds, { matches: event.matches }],
  }),
  roundUndone: (tournament, event) => ({
    ...rewound(tournament, event),
    rounds: tournament.rounds.slice(0, -1),
    undoneDraws: [...tournament.undoneDraws, roundDraw(event.number)],
  }),
};
