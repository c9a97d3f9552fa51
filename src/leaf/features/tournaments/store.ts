import { inArray } from "drizzle-orm";
import { refuseMissing } from "#domain/refusal.ts";
import { replay, type History, type TournamentEvent } from "#domain/tournament/evolve.ts";
import { isWithdrawn } from "#domain/tournament/history/events.ts";
import type { Created } from "#domain/tournament/lifecycle/events.ts";
import { isOver } from "#domain/tournament/lifecycle/stage.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { JournalRow } from "#leaf/platform/journal/reader.ts";
import { tournaments } from "./tables.ts";

/** How many finished tournaments stay in memory after someone has opened them. */
const FINISHED_KEPT = 16;

export interface Store {
  get: (id: string) => Tournament;
  /** For the audit trail. */
  getEvenWithdrawn: (id: string) => Tournament;
  /** The position of its latest event. */
  revisionOf: (id: string) => number;
  unfinished: () => Tournament[];
  /** Holds the new state, and gives the old one back if the command rolls back. */
  put: (change: Change, tournament: Tournament, revision: number) => void;
}

export function streamOf(tournamentId: string): string {
  return `tournament:${tournamentId}`;
}

export function eventOf({ type, payload }: JournalRow): Created | TournamentEvent {
  return { type, ...payload } as Created | TournamentEvent;
}

/** Tournaments in memory, rebuilt from the journal. Only those not yet over are loaded at start. */
export function createStore({ db, journal }: Platform): Store {
  const held = new Map<string, { tournament: Tournament; revision: number }>();

  function dropOldest(): void {
    const finished = [...held.values()].filter(({ tournament }) => isOver(tournament));
    for (const { tournament } of finished.slice(0, -FINISHED_KEPT)) held.delete(tournament.id);
  }

  function load(id: string): { tournament: Tournament; revision: number } {
    const known = held.get(id);
    if (known) return known;
    const rows = journal.stream(streamOf(id));
    const revision = rows.at(-1)?.position ?? refuseMissing("tournament");
    const loaded = { tournament: replay(rows.map(eventOf) as unknown as History), revision };
    // The command line may replace an imported night at any time, and its few events replay at once.
    if (loaded.tournament.stage === "imported") return loaded;
    dropOldest();
    held.set(id, loaded);
    return loaded;
  }

  for (const { id } of db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(inArray(tournaments.stage, ["registration", "playing"]))
    .orderBy(tournaments.createdPosition)
    .all())
    load(id);

  return {
    get(id) {
      const { tournament } = load(id);
      return isWithdrawn(tournament) ? refuseMissing("tournament") : tournament;
    },
    getEvenWithdrawn: (id) => load(id).tournament,
    revisionOf: (id) => load(id).revision,
    unfinished: () =>
      [...held.values()].map(({ tournament }) => tournament).filter((tournament) => !isOver(tournament)),
    put(change, tournament, revision) {
      const before = held.get(tournament.id);
      if (isOver(tournament)) dropOldest();
      held.set(tournament.id, { tournament, revision });
      change.onRollback(() => (before ? held.set(tournament.id, before) : held.delete(tournament.id)));
    },
  };
}
