import { and, eq, gt } from "drizzle-orm";
import type { Outlook } from "#contract/programming.ts";
import type { ScreenRecord } from "#contract/screens.ts";
import { zoneOf } from "#domain/programming/local-time.ts";
import { fallbacksOf, groundBetween } from "#domain/programming/ranking.ts";
import {
  endAfter,
  KEPT_MS,
  LONGEST_SITTING_MS,
  sittingOf,
  takeoverAt,
  type Sitting,
} from "#domain/programming/takeover.ts";
import { runsIn, runsOn } from "#domain/programming/timetable.ts";
import { instant } from "#leaf/platform/index.ts";
import { tournamentTable } from "../tournaments/index.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Store } from "./store.ts";

function sittingsAround(
  { db, time, tournaments, lobby }: Dependencies,
  atMs: number,
  wallMs: number,
  shownId?: string,
): Sitting[] {
  // Of several in play, a TV keeps the one that it shows, and otherwise takes the newest.
  const open = tournaments
    .unfinished()
    .reverse()
    .sort((a, b) => Number(b.id === shownId) - Number(a.id === shownId))
    .flatMap((each) => sittingOf(each, time.nowMs(), wallMs) ?? []);
  const finished = db
    .select()
    .from(tournamentTable)
    .where(
      and(
        eq(tournamentTable.stage, "completed"),
        gt(tournamentTable.finishedAtMs, Math.max(atMs, wallMs) - KEPT_MS),
      ),
    )
    .all()
    .map(({ id, name, startedAtMs, finishedAtMs }): Sitting => ({
      ...{ name, tournamentId: id, state: "finished" },
      ...{ startMs: startedAtMs ?? 0, endMs: finishedAtMs ?? 0 },
    }));
  // A date has no screen until it is opened, so it counts only for what is yet to come.
  const planned = (
    atMs > wallMs ? lobby.planned(atMs - LONGEST_SITTING_MS - KEPT_MS, atMs + KEPT_MS) : []
  ).map(({ name, startMs, settings }): Sitting => ({
    ...{ name, tournamentId: null, state: "planned" },
    ...{ startMs, endMs: endAfter(startMs, settings, 0, wallMs) },
  }));
  return [...open, ...finished, ...planned];
}

function tournamentAt(
  scope: Dependencies,
  { settings, health }: ScreenRecord,
  atMs: number,
  wallMs: number,
): Outlook["tournament"] {
  const sittings = sittingsAround(scope, atMs, wallMs, health?.tournamentId);
  const own = sittings.find(
    ({ tournamentId }) => tournamentId !== null && tournamentId === settings.tournamentId,
  );
  const isAssigned = own
    ? atMs < own.endMs + KEPT_MS
    : scope.tournaments.unfinished().some(({ id }) => id === settings.tournamentId);
  const takeover = takeoverAt(settings, sittings, isAssigned, atMs);
  if (!takeover) return null;
  const { tournamentId: id, name, state } = takeover.sitting;
  return { id, name, state, from: instant(takeover.fromMs), until: instant(takeover.untilMs) };
}

function dueAt({ venue }: Dependencies, store: Store, screen: ScreenRecord, atMs: number): Outlook["due"] {
  const runs = runsIn(store.slots(), zoneOf(venue.get().timeZone), { fromMs: atMs, untilMs: atMs + 1 });
  const claims = [
    ...runsOn(runs, screen).map(({ slot }) => ({
      slot,
      fallback: null,
      playlist: store.playlist(slot.playlistId),
    })),
    ...fallbacksOf(store.fallbacks(), screen).map(({ scope, playlistId }) => ({
      slot: null,
      fallback: scope,
      playlist: store.playlist(playlistId),
    })),
  ];
  const winner = claims.find(({ playlist }) => playlist.items.length > 0);
  return claims.map((claim) => {
    const { slot, fallback, playlist } = claim;
    const ground = slot && winner?.slot ? groundBetween(winner.slot, slot) : "fallback";
    return {
      ...{ playlistId: playlist.id, name: playlist.name, slotId: slot?.id ?? null, fallback },
      lostOn: claim === winner ? null : playlist.items.length === 0 ? "empty" : ground,
    };
  });
}

/** What a screen is expected to show at `atMs`, as things stand at `wallMs`. */
export function outlookOf(
  scope: Dependencies,
  store: Store,
  screen: ScreenRecord,
  atMs: number,
  wallMs: number,
): Outlook {
  const { override, settings } = screen;
  const isOverridden = override && (override.until === null || atMs < Date.parse(override.until));
  const view = settings.lock ?? (isOverridden ? override.view : null);
  const [tournament, due] = [tournamentAt(scope, screen, atMs, wallMs), dueAt(scope, store, screen, atMs)];
  const winner = due.find(({ lostOn }) => lostOn === null);
  const names = new Map(scope.signs.all().map(({ id, name }) => [id, name]));
  const items = winner ? store.playlist(winner.playlistId).items : [];

  function decider(): Outlook["decidedBy"] {
    if (view) return settings.lock ? "lock" : "override";
    if (tournament) return "tournament";
    return winner ? "calendar" : "slides";
  }

  return {
    ...{ at: instant(atMs), decidedBy: decider(), view, tournament, due },
    signs: items.map(({ signId: id, seconds }) => ({ id, name: names.get(id) ?? "", seconds })),
  };
}
