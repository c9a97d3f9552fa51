import { namesOf } from "./seats.ts";

const MINUTE = 60_000;
const LONG = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff de la Cruz y Montenegro";
export const MARKUP = "<img src=x onerror=a()>";
const inMinutes = (minutes) => new Date(Date.now() + minutes * MINUTE).toISOString();
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const LEVELS = [
  ...[1600, 2000, 3000].map((bigBlind) => ({ smallBlind: bigBlind / 2, bigBlind, bbAnte: bigBlind })),
  { levelType: "break", durationSeconds: 900, chipUpDenominationValue: 500 },
  { smallBlind: 1500, bigBlind: 3000, gameType: "Omaha Hi-Lo", limits: { smallBet: 3000, bigBet: 6000 } },
  {
    gameType: "Razz",
    limits: { smallBet: 4000, bigBet: 8000 },
    stud: { ante: 500, bringIn: 1000, completion: 4000 },
  },
  ...times(8, (at) => ({
    smallBlind: 5000 * (at + 1),
    bigBlind: 10_000 * (at + 1),
    bbAnte: 10_000 * (at + 1),
  })),
  { smallBlind: 125_000_000, bigBlind: 250_000_000, bbAnte: 250_000_000 },
  { smallBlind: 444_444_444, bigBlind: 888_888_888, bbAnte: 888_888_888 },
].map((level) => ({ durationSeconds: 1800, ...level }));

const NAMES = namesOf(360);
/** Every page has a long name and a hidden one, and markup. */
const awkward = (at) => [LONG, null, MARKUP, NAMES[at], NAMES[at]][at % 5];
const plain = (at) => NAMES[at];
/** Dated as it is sent, since a worker may have loaded this file minutes ago. */
const count = (stack, minutes = 12) => ({
  stack,
  get at() {
    return inMinutes(-minutes);
  },
});
const payouts = (places, top) =>
  times(places, (at) => ({
    place: at + 1,
    amount: Math.round(top / ((at < 9 ? at : at - (at % 3)) + 1) ** 0.8) * 1000,
  }));

const rankings = (total, left, nameAt = plain, top = 1_284_500) =>
  times(total, (at) => ({
    place: at < left ? null : at + 1,
    name: nameAt(at),
    prize: at >= left && at < left + 2 ? 124_000 - at * 1000 : 0,
    knockouts: at % 4 === 0 ? 3 : 0,
    count: at < left - 1 ? count(top - at * 2500) : null,
  }));
const seats = (total, nameAt = plain, size = 9, word = "Table") =>
  times(total, (at) => ({
    name: nameAt(at),
    tableName: `${word} ${Math.floor(at / size) + 1}`,
    seat: (at % size) + 1,
    count: null,
  }));
const moves = (total, nameAt = plain) =>
  times(total, (at) => ({
    name: nameAt(at),
    fromTableName: "Table 40",
    fromSeat: (at % 10) + 1,
    toTableName: `Table ${(at % 39) + 1}`,
    toSeat: 10 - (at % 10),
  }));
const moving = (list) => ({ moves: list, players: { moves: list.slice(0, 12), moveCount: list.length } });
const table = (size, taken, nameAt = plain, top = 2_845_000) => ({
  players: {
    finalTable: {
      name: "Table 1",
      seats: size,
      button: 2,
      players: seats(size, nameAt, size)
        .filter((_, at) => taken.includes(at + 1))
        .map((seat, at) => ({ ...seat, count: top ? count(top - at * 231_500, at * 11) : null })),
    },
  },
});
const league = (total, nameAt = plain) => ({
  id: "winter",
  name: "Winter League",
  rows: times(total, (at) => ({
    rank: at + 1,
    name: nameAt(at),
    points: 12_480.25 - at * 97.5,
    played: 24 - (at % 7),
    movement: [0, 2, -1, null, 14][at % 5],
  })),
});

const EVENTS = ["Main Event, Day 1B", "Omaha Bounty", "Turbo", "Sunday Deepstack", LONG, "Ladies’ Event"];
/** Copies of the one real tournament: the first `playing` of them are in play. */
const lobby =
  (total, playing, apartMinutes = 45) =>
  (real, clock) =>
    times(total, (at) => ({
      ...real,
      id: at < playing ? real.id : `event-${at}`,
      name: EVENTS[at % 6],
      phase: at < playing ? "running" : "registration",
      clock: at < playing ? clock : { ...clock, state: "idle" },
      startsAt: at < playing ? null : inMinutes((at + 1) * apartMinutes),
      buyIn: { amount: [11_000, 5500, 0][at % 3], chips: 30_000 },
      ...{ entries: 420, remaining: 287, prizePool: 40_000_000, guarantee: at % 2 ? 0 : 40_000_000 },
    }));

const BIGGEST = { position: 15 };
const waiting = {
  clock: { state: "idle", elapsedMs: 0, remainingMs: 30 * MINUTE },
  tournament: { phase: "registration", startsAt: inMinutes(90) },
};
const closed = { registration: { isOpen: false, closesAtElapsedMs: null } };
const ALL = times(10, (at) => at + 1);

export const BUSY = {
  ...{ phase: "running", entries: 420, remaining: 287, prizePool: 40_000_000, payouts: payouts(63, 7800) },
  registration: { isOpen: true, closesAtElapsedMs: 245 * MINUTE },
};

/** By view and state: what the screen must say, and what the venue tells it. */
export const STATES = {
  rankings: {
    empty: [/No players yet/, { ...waiting, rankings: [] }],
    "counts-only": [/keeps no names.*287/, { tournament: { isCountsOnly: true }, rankings: [] }],
    short: [
      /1Søren Holm3 KO1,284,500.*Playing4th.*€1,210.*Out.*Oldest chip count: 1\d min ago/,
      { tournament: closed, rankings: rankings(6, 3) },
    ],
    paged: [/Page \d+ of 18/, { rankings: rankings(360, 287) }],
    paused: [
      /PausedLevel 123:41800 \/ 1,600.*Places may change/,
      { clock: { state: "paused" }, rankings: rankings(18, 9) },
    ],
    longest: [
      /888,888,888.*Anonymous.*<img src=x/,
      { clock: BIGGEST, rankings: rankings(360, 287, awkward, 987_654_321) },
    ],
  },
  seating: {
    empty: [/No one is seated yet/, { ...waiting, seats: [] }],
    one: [/Table 11Søren Holm/, { seats: seats(6) }],
    short: [/^(?!.*Page).*Table 11Søren Holm.*Table 3/, { seats: seats(25) }],
    break: [
      /BreakNext Level 4.*Table 4/,
      { clock: { position: 3, remainingMs: 600_000 }, seats: seats(40, plain, 10) },
    ],
    paged: [/Page \d+ of (10|15)PlayerTable, seat/, { ...waiting, seats: seats(360) }],
    longest: [
      /Anonymous.*<img src=x/,
      { clock: BIGGEST, seats: seats(40, awkward, 10, "The long table by the window, no.") },
    ],
    "named-tables": [/Feature table/, { ...waiting, seats: seats(360, plain, 9, "Feature table") }],
    "longest-names": [
      /Maximiliana/,
      { ...waiting, seats: seats(360, (at) => `${LONG} ${at}`, 10, "The long table by the window, no.") },
    ],
  },
  schedule: {
    "hand-for-hand": [
      /^(?!.*Paused).*Hand for hand/,
      { clock: { state: "paused" }, tournament: { handForHand: { hand: 3 } } },
    ],
    waiting: [/Page \d of 2.*30 min\d\d:\d\d/, waiting],
    paged: [/Page \d of 2/, {}],
    short: [/9.*40,000.*Now.*125/, { clock: { position: 9 } }],
    paused: [/Paused.*Page|Page.*Paused/, { clock: { state: "paused" } }],
    longest: [/444,444,444 \/ 888,888,888.*Now/, { clock: { position: 16 } }],
  },
  finalTable: {
    empty: [/still to come.*287/, {}],
    full: [/Winner€78,000.*1Søren Holm2,845,0001,778 BB.*just now.*11 min ago/, table(9, ALL)],
    uncounted: [/^(?!.*ago).*Søren Holm/, table(6, ALL, plain, 0)],
    short: [/Paused.*Amara Okafor/, { clock: { state: "paused" }, ...table(8, [2, 5, 6]) }],
    longest: [
      /987,654,321.*Anonymous.*<img src=x/,
      { clock: BIGGEST, ...table(10, ALL, awkward, 987_654_321) },
    ],
  },
  movement: {
    empty: [/No one has to move/, moving([])],
    short: [/Amara OkaforTable 402Table 29.*take your chips/, moving(moves(3))],
    paged: [/Page \d+ of 18/, moving(moves(360))],
    longest: [/<img src=x.*Maximiliana.*Anonymous/, { clock: BIGGEST, ...moving(moves(20, awkward)) }],
  },
  prizes: {
    empty: [
      /No prizes yet/,
      { ...waiting, tournament: { ...waiting.tournament, prizePool: 0, payouts: [] } },
    ],
    short: [
      /Provisional.*€900.*1stSeat in the final€420/,
      {
        tournament: {
          entries: 18,
          remaining: 12,
          prizePool: 90_000,
          payouts: payouts(4, 42),
          extraPrizes: [{ place: 1, label: "Seat in the final" }],
        },
      },
    ],
    paged: [/Page \d of [23].*Places paid63Min cash/, {}],
    "in-the-money": [
      /Next payout.*7th.*10–12/,
      { tournament: { ...closed, remaining: 7, payouts: payouts(18, 7800), arePayoutsPublished: true } },
    ],
    deal: [/^(?!.*1st).*have made a deal/, { tournament: { ...closed, remaining: 3, hasDeal: true } }],
    longest: [
      /€123,456,789.50/,
      {
        clock: BIGGEST,
        tournament: {
          prizePool: 12_345_678_950,
          payouts: payouts(18, 2_345_678),
          extraPrizes: [{ place: 1, label: LONG }],
        },
      },
    ],
  },
  lobby: {
    two: [/Omaha Bounty/, { lobby: lobby(2, 1) }],
    empty: [/No tournament right now/, { ...waiting, lobby: lobby(0, 0) }],
    one: [/Level 12\d:\d\d800 \/ 1,600Players 287 \/ 420/, { lobby: lobby(1, 1) }],
    short: [/Paused.*23:41.*Omaha BountyStarts at/, { clock: { state: "paused" }, lobby: lobby(3, 1) }],
    paged: [/Page \d of [24]/, { lobby: lobby(12, 1) }],
    longest: [/888,888,888/, { clock: BIGGEST, lobby: lobby(4, 1) }],
  },
  welcome: {
    empty: [/WelcomeHarbour Card Room.*felt.test/, waiting],
    short: [
      /Friday DeepstackDinner/,
      {
        welcome: {
          headline: "Friday Deepstack",
          message: "Dinner is served at the second break. Good luck, everyone!",
        },
      },
    ],
    longest: [
      /<img src=x/,
      {
        clock: BIGGEST,
        welcome: {
          headline: `${LONG} ${LONG}`.slice(0, 80),
          message: `${MARKUP} ${"W".repeat(60)} ${LONG} ${LONG}`,
        },
      },
    ],
  },
  standings: {
    empty: [/No standings yet/, waiting],
    short: [/Winter League.*1Søren Holm2412,480.25.*New/, { ...waiting, standings: [league(6)] }],
    paged: [/Page \d of 5/, { standings: [league(100)] }],
    longest: [
      /Anonymous.*<img src=x/,
      { clock: BIGGEST, standings: [{ ...league(100, awkward), name: LONG }] },
    ],
  },
  upcoming: {
    empty: [/Nothing is scheduled yet/, { lobby: lobby(1, 1) }],
    short: [/Omaha Bounty.*€55.*Freeroll/, { lobby: lobby(3, 1, 1440) }],
    longest: [/Page \d of \d/, { clock: BIGGEST, lobby: lobby(31, 1, 1440) }],
  },
};
