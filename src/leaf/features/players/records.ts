import { eq, sql } from "drizzle-orm";
import type { PlayerView } from "#contract/players.ts";
import { termsOf } from "#domain/players/terms.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import { players, type PlayerRow } from "./tables.ts";
import { playerView, type Records } from "./views.ts";

/** The rows behind a player, merges resolved, and their place in the search index. It needs only a database. */
export interface PlayerRows {
  /** This very row, even if it was merged. */
  own: (id: string) => PlayerRow;
  kept: (id: string) => PlayerRow;
  withDuplicates: (row: PlayerRow) => Records;
  /** Adds to a row, and to each one that it was merged into. */
  addVisits: (id: string, count: number) => void;
  indexNew: (row: PlayerRow) => void;
  reindex: (id: string) => void;
}

export interface PlayerRecords extends PlayerRows {
  view: (row: PlayerRow) => PlayerView;
  /** Has every view that names players built again, once the change is committed. */
  announce: (change: Change, ...playerIds: string[]) => void;
  /** Hears of each player who was edited, merged, unmerged or erased. */
  onChanged: (listener: (playerId: string) => void) => void;
  /** Rises with each such change. */
  revision: () => number;
}

export function refuseErased(...players: { isErased: boolean }[]): void {
  if (players.some(({ isErased }) => isErased))
    refuse("player_erased", "That player has been erased. If they have come back, add them as a new one.");
}

const setVisits = prepared((db) => db.$client.prepare("UPDATE players SET visits = ? WHERE id = ?"));

export function createRows(db: Database): PlayerRows {
  const id = sql.placeholder("id");
  const byId = db.select().from(players).where(eq(players.id, id)).prepare();
  const mergedInto = db.select().from(players).where(eq(players.mergedInto, id)).prepare();
  const addTerms = db.$client.prepare("INSERT INTO player_search (rowid, terms) VALUES (?, ?)");
  const dropTerms = db.$client.prepare("DELETE FROM player_search WHERE rowid = ?");

  const own = (id: string): PlayerRow => byId.get({ id }) ?? refuseMissing("player");

  function kept(id: string): PlayerRow {
    const row = own(id);
    return row.mergedInto === null ? row : kept(row.mergedInto);
  }

  function withDuplicates(row: PlayerRow): Records {
    return [row, ...mergedInto.all({ id: row.id }).flatMap(withDuplicates)];
  }

  function addVisits(id: string, count: number): void {
    const row = own(id);
    setVisits(db).run(row.visits + count, id);
    if (row.mergedInto !== null) addVisits(row.mergedInto, count);
  }

  function index(records: Records): void {
    const [{ serial, isListed, mergedInto }] = records;
    if (isListed && mergedInto === null) addTerms.run(serial, termsOf(records));
  }

  return {
    own,
    kept,
    withDuplicates,
    addVisits,
    indexNew: (row) => index([row]),
    reindex(id) {
      const row = own(id);
      dropTerms.run(row.serial);
      index(withDuplicates(row));
    },
  };
}

export function createRecords({
  db,
  machine,
  topics,
}: Pick<Platform, "db" | "machine" | "topics">): PlayerRecords {
  const rows = createRows(db);
  const listeners: ((playerId: string) => void)[] = [];
  let revision = 0;

  return {
    ...rows,
    view: (row) => playerView(rows.withDuplicates(row), machine.wallMs()),
    revision: () => revision,
    onChanged: (listener) => listeners.push(listener),
    announce(change, ...playerIds) {
      change.afterCommit(() => {
        revision++;
        topics.changed("tournaments/*");
        for (const listener of listeners) for (const playerId of playerIds) listener(playerId);
      });
    },
  };
}
