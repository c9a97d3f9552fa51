import type {
  FinalView,
  SeriesNightView,
  SeriesPlayerView,
  SeriesSummary,
  StandingView,
} from "#contract/core/series.ts";
import { sumOf } from "#domain/lists.ts";
import { POINT } from "#domain/points/units.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import type { Board } from "./boards.ts";
import type { Row } from "./rows.ts";
import type { Night } from "./scoring.ts";
import { hostingOf, isAccepted, keyOf } from "./store.ts";

const UPCOMING_SHOWN = 6;

export const venueNameOf = ({ series }: Board, id: string): string =>
  series.invitations.find(({ venueId }) => venueId === id)?.name ?? "";

export const rowOf = ({ rows }: Board, key: string): Row =>
  rows.find((row) => row.key === key) ?? refuseMissing("player");

/** What the final's desk calls someone whose name is hidden. */
export const aliasOf = ({ name, key }: Row): string | null =>
  name === null ? `Finalist ${key.slice(0, 4).toUpperCase()}` : null;

const foldedNames = new WeakMap<Board, string[]>();

export function rowsNamed(board: Board, search = ""): Row[] {
  const words = fold(search).split(" ").filter(Boolean);
  if (words.length === 0) return board.rows;
  const names = foldedNames.get(board) ?? board.rows.map(({ name }) => fold(name ?? ""));
  foldedNames.set(board, names);
  return board.rows.filter((_, index) => words.every((word) => names[index]?.includes(word)));
}

export function standingView(
  board: Board,
  { key, rank, name, hasDeclined, seat, standing }: Row,
): StandingView {
  const { previousRank, played, total, isQualified, venueIds } = standing;
  return {
    ...{ key, rank, previousRank, name, hasDeclined, hasEnoughNights: isQualified },
    venues: venueIds.map((id) => venueNameOf(board, id)),
    ...{
      points: total / POINT,
      played: played.length,
      wins: sumOf(played, ({ place }) => Number(place === 1)),
    },
    bestPlace: Math.min(...played.map(({ place }) => place)),
    seat: seat && { venueName: seat.venueId && venueNameOf(board, seat.venueId), isTied: seat.isTied },
  };
}

export function playerView(board: Board, row: Row): SeriesPlayerView {
  const nights = row.standing.played.toReversed().map(({ night, place, points, isCounted }) => {
    const { venueId, name, date, players } = board.counted[night] as Night;
    return {
      venueName: venueNameOf(board, venueId),
      name,
      date,
      players,
      place,
      points: points / POINT,
      isCounted,
    };
  });
  return { ...standingView(board, row), pagePath: row.pagePath, nights };
}

export function nightView(board: Board, night: Night): SeriesNightView {
  const { venueId, tournamentId, name, date, players, status, problem, lines } = night;
  const first = status === "counted" ? lines.find(({ place }) => place === 1) : undefined;
  return {
    ...{
      venueId,
      venueName: venueNameOf(board, venueId),
      tournamentId,
      name,
      date,
      players,
      status,
      problem,
    },
    winner: (first && board.byLocal.get(keyOf(venueId, first.playerId))?.name) ?? null,
  };
}

/** A host that has left the series has in effect declined. */
export function finalView({ series, rows, results }: Board): FinalView | null {
  if (!series.final) return null;
  const { hostId: venueId, hostName: venueName, date, time } = series.final;
  const isIn = series.invitations.some((each) => each.venueId === venueId && isAccepted(each));
  const state = results.length > 0 ? "finished" : isIn ? (hostingOf(series)?.state ?? "offered") : "declined";
  return {
    venueId,
    venueName,
    date,
    time,
    state,
    results,
    players: sumOf(rows, ({ seat }) => Number(seat !== null)),
  };
}

/** Nobody is told of a final that has no host. */
export function announcedFinal(board: Board): FinalView | null {
  const final = finalView(board);
  return final?.state === "declined" ? null : final;
}

export function summaryOf(board: Board): SeriesSummary {
  const { series, rows, nights, counted, problem } = board;
  const { id, name, description, startsOn, endsOn, rules, qualifying } = series;
  const venues = series.invitations.filter(isAccepted);
  const nowMs = Date.now();
  return {
    ...{ id, name, description, startsOn, endsOn, rules, qualifying, problem },
    ...{ players: rows.length, nights: counted.length, final: announcedFinal(board) },
    failedNights: sumOf(nights, ({ status }) => Number(status === "formulaFails")),
    venues: venues.map(({ venueId, name }) => ({
      ...{ id: venueId, name },
      nights: sumOf(counted, (night) => Number(night.venueId === venueId)),
    })),
    upcoming: venues
      .flatMap(({ name: venueName, entry }) =>
        (entry?.upcoming ?? []).map((night) => ({ ...night, venueName })),
      )
      .filter(({ startsAtMs }) => startsAtMs > nowMs)
      .sort((a, b) => a.startsAtMs - b.startsAtMs)
      .slice(0, UPCOMING_SHOWN)
      .map(({ startsAtMs: _, ...night }) => night),
  };
}
