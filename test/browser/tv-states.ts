import { openTournament } from "../support/api.ts";
import { pairedScreen, rewriteViews } from "./screen.ts";

const MINUTE = 60_000;
export const LONG_NAME =
  "The Midwinter Deepstack Championship of the Northern Counties, Day 1B, 400,000 Guaranteed";

const ladder = (count, top) =>
  Array.from({ length: count }, (_, index) => ({
    place: index + 1,
    amount: Math.round(top / (index + 1) ** 0.8) * 1000,
  }));
const podium = [
  "Søren Ødegård",
  "Łucja Wójcik",
  "Ann Lee",
  LONG_NAME,
  "Mike T.",
  "Noor",
  "Ida",
  "Bo",
  "Kim",
  "Raj",
].map((name, index) => ({ name, place: index + 1, prize: ladder(10, 7800)[index].amount }));
export const levels = [
  { smallBlind: 800, bigBlind: 1600, bbAnte: 1600 },
  { smallBlind: 1000, bigBlind: 2000, bbAnte: 2000 },
  { levelType: "break", chipUpDenominationValue: 500 },
  { smallBlind: 1500, bigBlind: 3000, gameType: "Omaha Hi-Lo", limits: { smallBet: 3000, bigBet: 6000 } },
  {
    gameType: "Razz",
    limits: { smallBet: 4000, bigBet: 8000 },
    stud: { ante: 500, bringIn: 1000, completion: 4000 },
  },
  { smallBlind: 125_000_000, bigBlind: 250_000_000, bbAnte: 250_000_000 },
].map((level) => ({ durationSeconds: 30 * 60, ...level }));
const closed = { registration: { isOpen: false, closesAtElapsedMs: null } };

const seated = [...podium.map(({ name }) => name).slice(0, 8), null, "<b>Kit</b> & Co"].map(
  (name, index) => ({
    name,
    tableName: "Table 1",
    seat: index + 1,
    count:
      index === 5
        ? null
        : {
            stack: index === 1 ? 123_456_789 : 2_450_000 - index * 187_000,
            at: new Date(Date.now() - 12 * MINUTE).toISOString(),
          },
  }),
);
const moves = [...seated.slice(0, 4), ...seated.slice(-1)].map(({ name, seat }) => ({
  name: seat === 3 ? null : name,
  fromTableName: "Table 12",
  fromSeat: seat,
  toTableName: seat === 2 ? "The feature table by the window" : `Table ${seat + 2}`,
  toSeat: 11 - seat,
}));

/**
 * Each state: its clock, how its tournament differs (with `players` for that view), what the Board must say,
 * and a class that it must have.
 */
export const STATES = {
  "before-start": [
    { state: "idle", elapsedMs: 0 },
    { phase: "registration" },
    /Registration open€20Starting stack15,000/,
  ],
  running: [
    {},
    {},
    /287 \/ 420.*27 BB.*800 \/ 1,600BB ante 1,600Next.1,000.*Min cash.*63rd.*Entries close in 53:.*Elapsed 3 h 12 min/,
  ],
  "start-countdown": [
    { state: "idle", elapsedMs: 0 },
    { phase: "registration", startsAt: new Date(Date.now() + 100 * MINUTE).toISOString() },
    /Starts at \d\d:\d\d1:\d\d:\d\d.*€20.*15,000/,
  ],
  "start-next-week": [
    { state: "idle", elapsedMs: 0 },
    { phase: "registration", startsAt: new Date(Date.now() + 7 * 24 * 60 * MINUTE).toISOString() },
    /Starts \w+day.*\d\d:\d\d€20Starting stack/,
  ],
  "last-minute": [{ remainingMs: 42_000 }, {}, /Level 1.*Last minute00:[34]\d/, "is-warning"],
  "new-warning": [
    { position: 4, remainingMs: 5 * MINUTE },
    { warningSeconds: [60, 300] },
    /Level 4.*Last 5 minutes.*Razz/,
    "is-new-warning",
  ],
  "break-warning": [
    { position: 2, remainingMs: 80_000 },
    { warningSeconds: [90] },
    /Back at .*Last 90 seconds/,
    "is-warning",
  ],
  "pause-reason": [{ state: "paused" }, { pauseReason: "technical" }, /Paused.*Technical fault23:41Level 1/],
  "new-level": [{ position: 1, remainingMs: 30 * MINUTE }, {}, /Level 2/, "is-new-level"],
  paused: [{ state: "paused" }, {}, /Paused.*23:41/],
  break: [{ position: 2 }, closed, /Back at \d.*Omaha Hi-Lo.*the 500 chip leaves play/, "is-break"],
  "unscheduled-break": [
    { extraBreakMs: 5 * MINUTE },
    {},
    /Back at .*0[45]:\d\d.*800 \/ 1,600.*Level 1 resumes with 23:41 left/,
    "is-break",
  ],
  "shot-clock": [
    {},
    (nowMs) => ({ shotClock: { seconds: 60, endsAtMs: nowMs + 45_000 } }),
    /800 \/ 1,600.*Shot clock[34]\d/,
  ],
  "shot-clock-up": [{}, (nowMs) => ({ shotClock: { seconds: 60, endsAtMs: nowMs } }), /Shot clockTime/],
  limit: [{ position: 3 }, closed, /Limits3,000 \/ 6,000Blinds 1,500 \/ 3,000Next.Razz.*63 places paid/],
  stud: [{ position: 4 }, closed, /Razz.*4,000 \/ 8,000Ante 500.*Bring-in 1,000/],
  "progressive-bounty": [
    {},
    {
      guarantee: 40_000_000,
      rebuys: { isOpen: true, sold: 112 },
      addOns: { isOpen: false, sold: 64 },
      bounty: { kind: "progressive", largest: 87_500, topEnvelopes: [] },
    },
    /Rebuys \/ Add-ons112 \/ 64.*Guaranteed.*Provisional.*Largest bounty €875.*Rebuys open/,
  ],
  "mystery-bounty": [
    {},
    {
      ...closed,
      arePayoutsPublished: true,
      bounty: { kind: "mystery", largest: 0, topEnvelopes: [2_000_000, 1_000_000, 500_000, 100_000] },
    },
    /^(?!.*Provisional).*Top bounties left: €20,000, €10,000, €5,000/,
  ],
  deal: [{}, { ...closed, remaining: 3, hasDeal: true }, /^(?!.*Next payout).*have made a deal/],
  bubble: [{}, { ...closed, remaining: 65 }, /Bubble2 from the money/],
  "hand-for-hand": [
    { state: "paused" },
    { ...closed, remaining: 65, handForHand: { hand: 3 }, bubble: { stage: "near", toGo: 2 } },
    /^(?!.*Paused).*Hand for hand: 2 from the money23:41/,
  ],
  "head-count": [
    {},
    { ...closed, remaining: 63, bubble: { stage: "counting", toGo: 0 } },
    /^(?!.*In the money).*Head countPlease stay in your seats/,
  ],
  "calling-alternates": [
    {},
    { alternates: 14, alternatesCalled: [141, 142, 143, 144, 145], alternatesNext: [146, 147, 148] },
    /Calling alternates 141, 142.*14 alternates waiting \(146, 147, 148…\)/,
  ],
  "in-the-money": [
    {},
    { ...closed, remaining: 22 },
    /Next payout.*22nd.*In the moneyNext jump: €6,830 for 21st/,
  ],
  moves: [
    {},
    { players: { moves, moveCount: 5 } },
    /Seat changesSøren ØdegårdTable 121Table 310.*Anonymous.*<b>Kit<\/b> & Co/,
  ],
  "final-table": [
    {},
    {
      ...closed,
      remaining: 10,
      averageStack: 1_260_000,
      isFinalTable: true,
      players: { finalTable: { name: "Table 1", seats: 10, button: 1, players: seated } },
    },
    /Final table1Søren Ødegård2,450,000.*6Noor7.*9Anonymous954,000 · 596 BB.*Counted 1\d min ago.*Next payout.*10th.*Next jump/,
  ],
  "new-limits": [{ position: 3, remainingMs: 30 * MINUTE }, closed, /Limits3,000 \/ 6,000/, "is-new-level"],
  "new-longest": [{ position: 5, remainingMs: 30 * MINUTE }, closed, /125M \/ 250M/, "is-new-level"],
  "two-winners": [
    { state: "paused" },
    { phase: "completed", podium: [podium[0], { ...podium[0], name: null }, podium[2]] },
    /WinnersSøren Ødegård.*Anonymous/,
  ],
  longest: [
    { position: 6 },
    {
      ...closed,
      name: LONG_NAME,
      chipsInPlay: 98_765_432_100,
      averageStack: 344_130_425,
      prizePool: 123_456_789_050,
    },
    /125M \/ 250MBB ante 250,000,000Prize pool€1,234,567,890.50/,
  ],
  winner: [{ state: "paused" }, { phase: "completed", podium }, /WinnerSøren Ødegård€78,0002ndŁucja/],
  cancelled: [{ state: "paused" }, { phase: "cancelled" }, /Cancelled/],
};

/** A paired TV on a tournament of 420. `enter` puts it in one of the states. */
export async function stagedScreen({ felt, open }, settings = {}) {
  await felt.api.call("PATCH /venue", {
    body: { name: "Harbour Card Room", currency: "EUR", locale: "en-GB" },
  });
  const { id } = await openTournament(felt.api, { name: "Main Event, Day 1B", settings: { levels } });
  let rewrite;
  const prepare = async (page) => (rewrite = await rewriteViews(page));
  const screen = await pairedScreen({ felt, open }, { settings, prepare });
  await screen.tv.locator(".board").waitFor();

  let turn = 0;
  async function enter(state, clockChanges = {}) {
    const [clock, differences] = STATES[state];
    const { serverTimeMs } = await felt.api.call("GET /views", { query: {} });
    const {
      players,
      name = "Main Event, Day 1B",
      ...changes
    } = typeof differences === "function" ? differences(serverTimeMs) : differences;
    // Unseen spaces at the name's end tell when this very state has been drawn.
    const mark = " ".repeat((turn++ % 3) + 1);
    rewrite(`tournaments/${id}/players`, () => players);
    rewrite(`tournaments/${id}`, (real) => ({
      name: name + mark,
      phase: "running",
      entries: 420,
      remaining: 287,
      chipsInPlay: 12_600_000,
      averageStack: 43_902,
      prizePool: 40_000_000,
      payouts: ladder(63, 7800),
      registration: { isOpen: true, closesAtElapsedMs: (192 + 53.7) * MINUTE },
      clock: {
        ...real.clock,
        state: "running",
        remainingMs: 1_421_000,
        elapsedMs: 192 * MINUTE,
        serverTimeMs,
        ...clock,
        ...clockChanges,
      },
      ...changes,
    }));
    await screen.tv.waitForFunction(
      (title) => globalThis.document.querySelector(".title")?.textContent === title,
      name + mark,
    );
  }
  return { ...screen, enter };
}
