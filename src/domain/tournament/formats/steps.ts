import type { TournamentEvent } from "../evolve.ts";
import type { Context, Tournament } from "../state.ts";

type Step<Result> = (tournament: Tournament, command: never, context: Context) => Result;

/** By the type of command. Each refuses one that does not fit. */
export type Guards = Partial<Record<string, Step<void>>>;

/** What a format adds around the engine's commands. */
export interface Steps {
  guards?: Guards;
  /** By the type of command: what has to happen first. */
  before?: Partial<Record<string, Step<TournamentEvent[]>>>;
  /** After any command: what follows from it, or a refusal of where it would leave things. */
  after?: (tournament: Tournament, context: Context) => TournamentEvent[];
}
