import { refuseMissing } from "#domain/refusal.ts";
import { evolve, replay, type History, type TournamentEvent } from "#domain/tournament/evolve.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { JournalReader, JournalRow } from "#leaf/platform/journal/reader.ts";
import { eventOf, streamOf } from "./store.ts";

export interface Around {
  /** Null for the action that made the tournament. */
  before: Tournament | null;
  after: Tournament;
  isByHand: boolean;
}

const replayRows = (rows: JournalRow[]): Tournament => replay(rows.map(eventOf) as unknown as History);

/** A tournament as it stood on either side of a past action. */
export function replayAround(journal: JournalReader, id: string, actionId: string): Around {
  const rows = journal.stream(streamOf(id));
  const own = rows.filter(({ commandId }) => commandId === actionId);
  const first = own[0] ?? refuseMissing("action");
  const earlier = rows.filter(({ position }) => position < first.position);
  const before = earlier.length > 0 ? replayRows(earlier) : null;
  return {
    before,
    after: before ? (own.map(eventOf) as TournamentEvent[]).reduce(evolve, before) : replayRows(own),
    isByHand: first.operatorId !== null,
  };
}
