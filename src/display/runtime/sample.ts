// The tournament that a preview shows when none is on.
import type { Live } from "#client/live.ts";
import { fill } from "#client/paths.ts";
import { createStore, type Store } from "#client/store.ts";
import type {
  LobbyItem,
  PublicMove,
  PublicPlayers,
  PublicRanking,
  PublicSeat,
} from "#contract/spectators.ts";
import type { LevelView, PublicTournament, ScheduleView } from "#contract/tournaments.ts";
import type { VenueView } from "#contract/venue.ts";
import type { ScreenView } from "#domain/screens/settings.ts";
import { sampleFormat, sampleMatches } from "./sample-bracket.ts";

export const SAMPLE_ID = "sample";

const MINUTE_MS = 60_000;
const GAME = "No-Limit Hold'em";
const NAMES =
  "Ada Bruno Carmen Dev Elin Farid Greta Hugo Ines Jonas Keiko Liam Maja Nico Olga Pablo Rosa Sven";

/** Zero is a break. */
const levels = [200, 300, 400, 600, 0, 800, 1200, 1600, 2000, 0, 3000, 4000, 6000, 8000].map(
  (bigBlind): LevelView => ({
    levelType: bigBlind ? "round" : "break",
    gameType: "",
    smallBlind: bigBlind / 2,
    bigBlind,
    ante: 0,
    bbAnte: bigBlind,
    limits: null,
    stud: null,
    durationSeconds: bigBlind ? 1200 : 600,
    chipUpDenominationValue: null,
    notes: "",
  }),
);

const sampleSeats = NAMES.split(" ").map((name, index): PublicSeat => ({
  name,
  tableName: `Table ${(index % 2) + 1}`,
  seat: (index >> 1) + 1,
  count: null,
}));

function tournamentAt({ currency, timeZone }: VenueView, nowMs: number, view: ScreenView): PublicTournament {
  const remaining = view === "finalTable" ? 9 : sampleSeats.length;
  const unit = Math.pow(10, currency.exponent);
  const offer = { isOffered: false, isOpen: false, sold: 0 };
  const prizes = [800, 500, 320, 220, 160];
  return {
    ...{ id: SAMPLE_ID, name: "Friday Deepstack", phase: "running", currency, timeZone, startsAt: null },
    ...{ isLateRegistration: false, isOnBreak: false, isFinalTable: remaining <= 9, isCountsOnly: false },
    clock: {
      ...{ state: "running", level: 6, position: 6, serverTimeMs: nowMs },
      ...{ remainingMs: 17 * MINUTE_MS, extraBreakMs: 0, elapsedMs: 113 * MINUTE_MS },
    },
    format: sampleFormat(view === "bracket"),
    ...{ pauseReason: null, shotClock: null, warningSeconds: [60] },
    registration: { isOpen: false, closesAtElapsedMs: null },
    buyIn: { amount: 50 * unit, chips: 18_000 },
    ...{ entries: 40, uniquePlayers: 40, remaining, alternates: 0, alternatesCalled: [], alternatesNext: [] },
    ...{ chipsInPlay: 720_000, averageStack: 720_000 / remaining, bubble: null, handForHand: null },
    ...{ rebuys: offer, addOns: offer, prizePool: 2000 * unit, guarantee: 0, arePayoutsPublished: true },
    payouts: prizes.map((amount, index) => ({ place: index + 1, amount: amount * unit })),
    ...{ extraPrizes: [], hasDeal: false, podium: [] },
    bounty: { kind: "none", largest: 0, envelopesLeft: null, topEnvelopes: [] },
  };
}

const firstTable = sampleSeats.filter((_, index) => index % 2 === 0);

const sampleMoves = firstTable.slice(0, 3).map(({ name, tableName, seat }): PublicMove => ({
  name,
  fromTableName: "Table 3",
  fromSeat: seat + 4,
  toTableName: tableName,
  toSeat: seat,
}));

function playersFor(view: ScreenView): PublicPlayers {
  const moves = view === "movement" ? sampleMoves : [];
  const finalTable = { name: "Table 1", seats: 9, button: 4, players: firstTable };
  return {
    revision: "",
    moves,
    moveCount: moves.length,
    finalTable: view === "finalTable" ? finalTable : null,
  };
}

/** The same connection, which also answers for the sample, at the point of its night that suits the view. */
export function withSample(live: Live, venue: VenueView, view: ScreenView, isOnBreak: boolean): Live {
  const inPlay = tournamentAt(venue, live.serverNowMs(), view);
  const breakClock = { ...inPlay.clock, level: 8, position: 9, remainingMs: 9 * MINUTE_MS };
  const tournament = isOnBreak ? { ...inPlay, isOnBreak, clock: breakClock } : inPlay;
  const schedule: ScheduleView = { gameType: GAME, levels, denominations: [] };
  const playing: LobbyItem = {
    ...tournament,
    ...{ gameType: GAME, format: "regular", bountyKind: "none", level: levels[6] as LevelView },
    seats: { max: null, left: null, reserved: 0, waiting: 0 },
    ...{ nextDay: null, eventId: SAMPLE_ID, planId: null },
  };
  const coming: LobbyItem = {
    ...playing,
    ...{ id: "next", name: "Saturday Turbo", phase: "registration", level: levels[0] as LevelView },
    startsAt: new Date((Math.floor(live.wallNowMs() / 3_600_000) + 24) * 3_600_000).toISOString(),
    clock: { ...playing.clock, state: "idle", level: 1, position: 0, elapsedMs: 0 },
    registration: { isOpen: true, closesAtElapsedMs: null },
    seats: { max: 27, left: 9, reserved: 18, waiting: 0 },
  };
  const stores: Record<string, Store<unknown> | undefined> = {
    [`tournaments/${SAMPLE_ID}`]: createStore(tournament),
    [`tournaments/${SAMPLE_ID}/schedule`]: createStore(schedule),
    [`tournaments/${SAMPLE_ID}/players`]: createStore(playersFor(view)),
    lobby: createStore({ items: [playing, coming] }),
    "lobby/dates": createStore({ items: [] }),
  };
  const sampled: Live["view"] = (topic, params) =>
    (stores[fill(topic, params)] ?? live.view(topic, params)) as never;
  return { ...live, view: sampled };
}

function listAt(url: string): unknown[] {
  if (url.includes("/matches")) return sampleMatches(NAMES.split(" "));
  if (url.includes("/moves")) return sampleMoves;
  if (url.includes("/seats"))
    return url.includes("order=table")
      ? firstTable.concat(sampleSeats.filter((seat) => firstTable.indexOf(seat) < 0))
      : sampleSeats;
  const ranking = (name: string | null, place: number | null): PublicRanking => ({
    name,
    place,
    prize: 0,
    knockouts: 0,
    count: null,
  });
  const stillIn = sampleSeats.map(({ name }) => ranking(name, null));
  const out = ["Tove", "Umar", "Vera", "Wim"].map((name, index) => ranking(name, stillIn.length + index + 1));
  return (url.includes("only=out") ? [] : stillIn).concat(url.includes("only=in") ? [] : out);
}

/** Views fetch their long lists, and the venue has never heard of the sample. */
export function answerForSample(): void {
  const fromVenue = window.fetch.bind(window);
  window.fetch = (url, options) => {
    if (typeof url !== "string" || !url.includes(`/tournaments/${SAMPLE_ID}/`))
      return fromVenue(url, options);
    return Promise.resolve(new Response(JSON.stringify({ items: listAt(url), nextCursor: null })));
  };
}
