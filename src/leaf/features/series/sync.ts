import { isDeepStrictEqual } from "node:util";
import { eq, isNotNull, isNull } from "drizzle-orm";
import type { RecordOf } from "#contract/core/records.ts";
import { MAX_UPCOMING } from "#contract/core/series-sync.ts";
import { dateFormat } from "#domain/intl-formats.ts";
import { MAX_SERIES_NIGHTS } from "#domain/series/terms.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Happening } from "../link/index.ts";
import type { Scope } from "./scope.ts";
import { series, type Offered, type Terms } from "./tables.ts";

/** What can change which nights there are, or whether a final has started. Buy-ins and busts cannot. */
const OF_A_NIGHT = /^(created|renamed|settingsChanged|started|completed|cancelled|history|day|round)/;

const changesNights = ({ kind, type }: Happening): boolean =>
  kind === "event" || kind === "event-plan" || (kind === "tournament" && OF_A_NIGHT.test(type));

export function offerAnswers({ db, machine, venue, link, store, nights, finals }: Scope): void {
  const answeredIds = (): string[] =>
    db
      .select({ id: series.id })
      .from(series)
      .where(isNotNull(series.answer))
      .all()
      .map(({ id }) => id);

  function entryIn(row: Offered): Omit<RecordOf<"series">, "answer"> {
    const marked = nights.of(row).filter(({ isMarked }) => isMarked);
    const { timeZone } = venue.get();
    const local = dateFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
    const { final } = row.terms;
    const { state, tournamentId } = finals.progressOf(row);
    return {
      tournamentIds: marked.flatMap((night) => night.tournamentId ?? []).slice(0, MAX_SERIES_NIGHTS),
      upcoming: marked
        .flatMap(({ name, state, startsAtMs }) =>
          state === "upcoming" && startsAtMs !== null && startsAtMs > machine.wallMs()
            ? { name, startsAtMs }
            : [],
        )
        .slice(0, MAX_UPCOMING)
        .map((night) => {
          const [date = "", time = ""] = local.format(night.startsAtMs).split(" ");
          return { ...night, date, time };
        }),
      final: final?.finalists
        ? {
            ...{ id: final.id, tournamentId, matches: row.hosting?.matches ?? [] },
            state: state === "finished" ? "started" : state,
          }
        : null,
    };
  }

  link.offer("series", {
    allIds: answeredIds,
    touchedBy: (happening) =>
      happening.kind === "series" ? [happening.id] : changesNights(happening) ? "all" : [],
    read(id) {
      const row = store.rowOf(id);
      if (!row?.answer) return null;
      const { answer, terms } = row;
      const isIn = terms !== null && answer === "accepted";
      return {
        answer,
        ...(isIn ? entryIn({ ...row, terms }) : { tournamentIds: [], upcoming: [], final: null }),
      };
    },
  });
}

export function receiveTerms({ db, link, store, finals }: Scope): void {
  function withdraw(change: Change, row: Offered): void {
    const [, hosting] = finals.follow(change, row, null);
    if (row.answer === null) db.delete(series).where(eq(series.id, row.id)).run();
    else store.save({ ...row, terms: null, hosting });
    store.note(change, row, "withdrawn");
  }

  function take(change: Change, id: string, sent: Terms): void {
    const row = store.rowOf(id) ?? { id, terms: null, answer: null, hosting: null };
    const [final, hosting] = finals.follow(change, row, sent.final);
    const after = { ...row, hosting, terms: { ...sent, final } };
    if (isDeepStrictEqual(after, row)) return;
    store.save(after);
    // Anyone may invite a venue, and that must not let them write in its journal at will.
    if (row.terms && row.answer !== "accepted") store.announce(change);
    else store.note(change, after, row.terms ? "termsChanged" : "invited");
  }

  link.receive("series", (change, { key, body }) => {
    if (body) take(change, key, body);
    else if (store.rowOf(key)?.terms) withdraw(change, store.find(key));
  });
  // A final that was taken up stays in the lobby, as the venue's own event.
  link.onLeave((change) => {
    for (const row of store.offered()) store.note(change, row, "withdrawn");
    // Its answers stand if it joins again.
    db.delete(series).where(isNull(series.answer)).run();
    db.update(series).set({ terms: null }).run();
  });
}
