import { isDeepStrictEqual } from "node:util";
import { eq, gt, or, sql } from "drizzle-orm";
import { listingOf, type Listing } from "#domain/lobby/listing.ts";
import { refuseMissing } from "#domain/refusal.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import type { Dependencies } from "./dependencies.ts";
import { events, type EventRow } from "./tables.ts";

export interface Events {
  /** By its own id, or by its tournament's. */
  find: (id: string) => EventRow;
  /** As the tournament stands now. One that was made directly has no stored row until something happens to it. */
  of: (tournament: Tournament) => EventRow;
  /** The stored ones that start after this, the soonest first. */
  after: (wallMs: number) => EventRow[];
  /** Says whether its listing has changed. */
  save: (change: Change, event: EventRow) => boolean;
  /** Its name and date, for the audit trail. */
  titleOf: (event: EventRow) => string;
  /** Tells the screens, once the change is on disk. */
  announce: (change: Change) => void;
}

export function newEvent(id: string, listing: Listing, wallMs: number): EventRow {
  return {
    ...{ id, planId: null, planDate: null, tournamentId: null, changes: {} },
    ...{ isSkipped: false, isDropped: false, listing, sequence: 0, revisedAtMs: wallMs },
    startsAtMs: listing.startsAt === null ? null : Date.parse(listing.startsAt),
  };
}

const byEitherId = prepared((db) => {
  const id = sql.placeholder("id");
  return db
    .select()
    .from(events)
    .where(or(eq(events.id, id), eq(events.tournamentId, id)))
    .prepare();
});

export function createEvents({ db, machine, topics, venue, tournaments }: Dependencies): Events {
  const stored = (id: string): EventRow | undefined => byEitherId(db).get({ id });
  let revision = machine.newId();
  let announced: Change | undefined;
  topics.define("lobby/revision", () => ({ revision }));

  function of({ id, name, currency, stage, settings }: Tournament): EventRow {
    const row = stored(id);
    const heading = { name, notes: row?.listing.notes ?? "", isCancelled: stage === "cancelled", currency };
    const listing = listingOf(heading, settings);
    return row ? { ...row, listing } : { ...newEvent(id, listing, machine.wallMs()), tournamentId: id };
  }

  function direct(id: string): EventRow {
    // One that has finished here has a row.
    return of(tournaments.unfinished().find((each) => each.id === id) ?? refuseMissing("event"));
  }

  function announce(change: Change): void {
    if (announced === change) return;
    announced = change;
    change.afterCommit(() => {
      revision = change.actionId;
      topics.changed("lobby*");
    });
  }

  return {
    of,
    announce,
    find: (id) => stored(id) ?? direct(id),
    after: (wallMs) =>
      db
        .select()
        .from(events)
        .where(gt(events.startsAtMs, wallMs))
        .orderBy(events.startsAtMs, events.id)
        .all(),
    save(change, event) {
      const before = stored(event.id);
      if (isDeepStrictEqual(before, event)) return false;
      const isRevised = !isDeepStrictEqual(before?.listing, event.listing);
      const { startsAtMs } = newEvent(event.id, event.listing, change.atMs);
      // A calendar may have had a direct tournament, at sequence 0, before it had a row.
      const sequence = before ? before.sequence + Number(isRevised) : Number(event.planId === null);
      const row = {
        ...event,
        startsAtMs,
        sequence,
        revisedAtMs: isRevised ? change.atMs : event.revisedAtMs,
      };
      db.insert(events).values(row).onConflictDoUpdate({ target: events.id, set: row }).run();
      announce(change);
      return isRevised;
    },
    titleOf({ listing: { name, startsAt } }) {
      if (startsAt === null) return name;
      const { locale, timeZone } = venue.get();
      return `${name}, ${new Date(startsAt).toLocaleDateString(locale, { dateStyle: "medium", timeZone })}`;
    },
  };
}
