import type { Tournament } from "#domain/tournament/state.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Operators } from "../operators/index.ts";
import type { VenueProfile } from "../venue/index.ts";

/** Spelt out here, because the tournaments feature depends on this one. */
export interface TournamentSource {
  get: (id: string) => Tournament;
  unfinished: () => Tournament[];
}

export interface Scope extends Platform {
  venue: VenueProfile;
  operators: Operators;
  tournaments: TournamentSource;
}
