import type { NightRecord } from "#domain/history/record.ts";
import { errorCode } from "#leaf/platform/plain-error.ts";
import type { Platform } from "../../platform/index.ts";
import { isDatabaseDown, type Tx } from "../../platform/storage/database.ts";
import { lockVenue } from "../venues/index.ts";
import { replayNight } from "./replay.ts";
import { eventsOf, replaceNight, storedRecord, TOURNAMENT } from "./store.ts";

const ENDINGS = ["completed", "historyRecorded"];
const DEADLOCK = "40P01";

/** `record` is null for a night that is no longer finished, or no longer counts. It runs as the venue. */
type Listener = (tx: Tx, venueId: string, tournamentId: string, record: NightRecord | null) => Promise<void>;

interface InStream {
  stream: string;
}

/** Finished tournaments, in the tables `nights` and `night_results`. Core only ever reads a venue's events. */
export interface Nights {
  /** After events were `added` to the journal that counts, and `changed` in any other way. Lock the venue first. */
  follow: (
    tx: Tx,
    venueId: string,
    added: (InStream & { type: string })[],
    changed: InStream[],
  ) => Promise<void>;
  retryFailed: () => Promise<void>;
  recordOf: (tx: Tx, venueId: string, tournamentId: string) => Promise<NightRecord | null>;
  onChanged: (listener: Listener) => void;
}

const tournamentIdsIn = (rows: InStream[]): string[] => [
  ...new Set(
    rows.flatMap(({ stream }) => (stream.startsWith(TOURNAMENT) ? stream.slice(TOURNAMENT.length) : [])),
  ),
];

export function createNights({ db, onError }: Platform): Nights {
  const listeners: Listener[] = [];

  /** One night that makes no sense, here or to a listener, must not stop the venue's journal. */
  async function attempt(tx: Tx, venueId: string, id: string, work: () => Promise<void>): Promise<boolean> {
    await tx.run("SAVEPOINT night");
    try {
      await work();
      await tx.run("RELEASE night");
      return true;
    } catch (error) {
      if (isDatabaseDown(error) || errorCode(error) === DEADLOCK) throw error;
      await tx.run("ROLLBACK TO night; RELEASE night");
      onError(new Error(`Tournament ${id} of venue ${venueId} cannot be replayed`, { cause: error }));
      return false;
    }
  }

  async function project(tx: Tx, venueId: string, id: string): Promise<void> {
    async function store(night: ReturnType<typeof replayNight>): Promise<void> {
      if (await replaceNight(tx, venueId, id, night))
        for (const listener of listeners) await listener(tx, venueId, id, night?.record ?? null);
    }
    if (await attempt(tx, venueId, id, async () => store(replayNight(await eventsOf(tx, venueId, id)))))
      return;
    // No figures are better than ones that may since have been corrected.
    await attempt(tx, venueId, id, () => store(null));
    await tx.run("INSERT INTO failed_nights VALUES ($1, $2) ON CONFLICT DO NOTHING", [venueId, id]);
  }

  return {
    onChanged: (listener) => void listeners.push(listener),
    recordOf: async (tx, venueId, id) =>
      JSON.parse((await storedRecord(tx, venueId, id)) ?? "null") as NightRecord | null,
    async follow(tx, venueId, added, changed) {
      // Only a finish, or whatever follows one, is worth a replay.
      const due = new Set(
        tournamentIdsIn([...changed, ...added.filter(({ type }) => ENDINGS.includes(type))]),
      );
      const others = tournamentIdsIn(added).filter((id) => !due.has(id));
      const sql = "SELECT tournament_id AS id FROM nights WHERE venue_id = $1 AND tournament_id = ANY($2)";
      if (others.length > 0)
        for (const { id } of await tx.rows<{ id: string }>(sql, [venueId, others])) due.add(id);
      for (const id of due) await project(tx, venueId, id);
    },
    async retryFailed() {
      const sql = "SELECT venue_id, tournament_id AS id FROM failed_nights ORDER BY random() LIMIT 1000";
      for (const { venueId, id } of await db.asPlatform((tx) =>
        tx.rows<{ venueId: string; id: string }>(sql),
      )) {
        await db.asVenue(venueId, async (tx) => {
          await lockVenue(tx, venueId);
          if ((await tx.run("DELETE FROM failed_nights WHERE tournament_id = $1", [id])) > 0)
            await project(tx, venueId, id);
        });
      }
    },
  };
}
