import { and, asc, eq, inArray, isNotNull, or, sql } from "drizzle-orm";
import { sumOf } from "#domain/lists.ts";
import type { Entry, Tournament } from "#domain/tournament/state.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { journal } from "#leaf/platform/storage/tables.ts";
import { streamOf } from "./store.ts";

interface Span {
  fromMs: number;
  toMs: number;
}

/** Hand-for-hand, the clock stands still while play goes on. */
const HAND_FOR_HAND = ["handForHandStarted", "clockHeld", "handPlayed"];
const STOPS_PLAY = ["paused", "clockInterrupted", "completed", "cancelled"];

/** Any event that starts or stops the clock carries its anchor. */
function runningSpans(db: Database, { id }: Tournament, nowMs: number): Span[] {
  const state = sql<string | null>`${journal.payload} ->> '$.clock.state'`;
  // A power cut is journalled only once Felt is back.
  const atMs = sql<number>`coalesce(${journal.payload} ->> '$.interruption.stoppedAtMs', ${journal.atMs})`;
  const marks = db
    .select({ type: journal.type, state, atMs })
    .from(journal)
    .where(and(eq(journal.stream, streamOf(id)), or(isNotNull(state), inArray(journal.type, HAND_FOR_HAND))))
    .orderBy(asc(journal.position))
    .all();
  let isHeld = false;
  return marks.flatMap(({ type, state, atMs }, index) => {
    isHeld = HAND_FOR_HAND.includes(type) || (isHeld && state !== "running" && !STOPS_PLAY.includes(type));
    return isHeld || state === "running" ? [{ fromMs: atMs, toMs: marks[index + 1]?.atMs ?? nowMs }] : [];
  });
}

/** Goes by the busts that stand, so a bust that was undone takes no time away. */
function seatedSpans(db: Database, { id, hands, sales }: Tournament, entry: Entry): Span[] {
  const ofStream = eq(journal.stream, streamOf(id));
  const timeOf = (actionIds: string[]): number =>
    db
      .select({ atMs: sql<number | null>`min(${journal.atMs})` })
      .from(journal)
      .where(
        and(
          ofStream,
          sql`${journal.commandId} IN (SELECT value FROM json_each(${JSON.stringify(actionIds)}))`,
        ),
      )
      .get()?.atMs ?? Infinity;
  const firstSeated = db
    .select({ atMs: journal.atMs })
    .from(journal)
    .where(
      and(
        ofStream,
        inArray(journal.type, ["entered", "alternateSeated"]),
        sql`instr(${journal.payload}, ${entry.id})`,
        sql`${journal.payload} ->> '$.seat' IS NOT NULL`,
      ),
    )
    .orderBy(asc(journal.position))
    .get();

  const spans: Span[] = [];
  let fromMs = firstSeated?.atMs ?? Infinity;
  for (const [index, { busts }] of hands.entries()) {
    const bust = busts.find(({ entryId }) => entryId === entry.id);
    if (!bust) continue;
    // A bust that was recorded late came no later than any hand that follows it.
    spans.push({ fromMs, toMs: timeOf(hands.slice(index).map(({ actionId }) => actionId)) });
    const rebuy = sales.find((sale) => sale.id === bust.rebuyId);
    if (!rebuy) return spans;
    fromMs = timeOf([rebuy.actionId]);
  }
  return [...spans, { fromMs, toMs: Infinity }];
}

/** How long these entries were seated while play went on. */
export function playingMs(db: Database, tournament: Tournament, entries: Entry[], nowMs: number): number {
  const running = runningSpans(db, tournament, nowMs);
  const seated = entries.flatMap((entry) => seatedSpans(db, tournament, entry));
  return sumOf(seated, (seat) =>
    sumOf(running, (run) => Math.max(0, Math.min(seat.toMs, run.toMs) - Math.max(seat.fromMs, run.fromMs))),
  );
}
