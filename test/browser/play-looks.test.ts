import { bust, buyIn, openTournament, tablesOf } from "../support/api.ts";
import { checkScreen, setUpVenue } from "./console.ts";
import { expect, test } from "./fixtures.ts";
import { expectFit, lines, openPhone, tab } from "./phone.ts";
import { rewriteViews } from "./screen.ts";

const MINUTE = 60_000;
const LONG_EVENT = "The Midwinter Deepstack Championship of the Northern Counties, Day 1B";
const LONG_NAME = "Maximiliane Wolfeschlegelsteinhausenbergerdorff-Ødegård de la Santísima Cruz";
const NAMES = [
  LONG_NAME,
  "Łucja Wójcik",
  "Ann Lee",
  "Søren Holm",
  "Noor Aziz",
  "Ida Berg",
  "Raj Patel",
  "Bo Li",
];

const levels = [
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
  { smallBlind: 444_444_444, bigBlind: 888_888_888, bbAnte: 888_888_888 },
].map((level) => ({ durationSeconds: 30 * 60, ...level }));
const payouts = [7800, 5200, 3700, 2500, 1800, 1800, 1100, 1100, 1100].map((amount, index) => ({
  place: index + 1,
  amount: amount * 1000,
}));
const closed = { registration: { isOpen: false, closesAtElapsedMs: null } };
const podium = [LONG_NAME, null, ...NAMES.slice(1)].map((name, index) => ({
  name,
  place: index + 1,
  prize: payouts[index].amount,
}));

/** Each state: its clock, how its tournament differs, and what the phone must say. */
const STATES = {
  running: [{}, {}, /Level 1.*23:.*800 \/ 1,600.*BB ante 1,600.*Entries close in.*287 \/ 420.*27 BB/s],
  countdown: [
    { state: "idle" },
    () => ({ phase: "registration", startsAt: new Date(Date.now() + 100 * MINUTE).toISOString() }),
    /Starts at.*1:\d\d:\d\d.*€20/s,
  ],
  "last-minute": [{ remainingMs: 55_000 }, {}, /Last minute/],
  paused: [{ state: "paused" }, { pauseReason: "technical" }, /Paused.*Technical fault.*23:41/s],
  break: [{ position: 2 }, closed, /Break.*Back at.*Omaha Hi-Lo.*500 chip leaves play/s],
  "unscheduled-break": [{ extraBreakMs: 5 * MINUTE }, {}, /Level 1 resumes with 23:41 left/],
  stud: [{ position: 4 }, closed, /Razz.*4,000 \/ 8,000.*Bring-in 1,000/s],
  "shot-clock": [
    {},
    (nowMs) => ({ shotClock: { seconds: 60, endsAtMs: nowMs + 55_000 } }),
    /Shot clock\s+[345]\d/,
  ],
  "hand-for-hand": [
    { state: "paused" },
    { ...closed, remaining: 11, handForHand: { hand: 3 }, bubble: { stage: "near", toGo: 2 } },
    /^(?!.*Paused).*Hand for hand.*2 from the money/s,
  ],
  calling: [{}, { alternates: 14, alternatesCalled: [141, 142] }, /Calling alternates 141, 142/],
  "final-table": [{}, { ...closed, remaining: 5, isFinalTable: true }, /Final table.*Next jump/s],
  winner: [{ state: "paused" }, { phase: "completed", podium }, /Winner.*Maximiliane.*€78,000.*Anonymous/s],
  cancelled: [{ state: "paused" }, { phase: "cancelled" }, /Cancelled/],
};

/** A phone on a real tournament whose view is rewritten, which spares playing one of 420 entries. */
async function bigEvent({ felt, open }, id, options) {
  let rewrite;
  const prepare = async (page) => (rewrite = await rewriteViews(page));
  const phone = await openPhone(open, "/play", { ...options, prepare });
  async function show(clock, changes) {
    const { serverTimeMs } = await felt.api.call("GET /views", { query: {} });
    rewrite(`tournaments/${id}`, (view) => ({
      ...{ phase: "running", entries: 420, remaining: 287, averageStack: 43_902, chipsInPlay: 12_600_000 },
      ...{ prizePool: 26_100_000, payouts, registration: { isOpen: true, closesAtElapsedMs: 60 * MINUTE } },
      clock: {
        ...view.clock,
        state: "running",
        remainingMs: 1_421_000,
        elapsedMs: 379_000,
        serverTimeMs,
        ...clock,
      },
      ...(typeof changes === "function" ? changes(serverTimeMs) : changes),
    }));
  }
  return { phone, show, rewrite };
}

async function check(phone, name) {
  await checkScreen(phone, name);
  await expectFit(phone, name);
}

for (const colorScheme of ["dark", "light"])
  test(`the phone's clock shows every state, ${colorScheme}`, async ({ felt, open }) => {
    await setUpVenue(felt.api);
    const { id } = await openTournament(felt.api, { name: "Main Event, Day 1B", settings: { levels } });
    const { phone, show } = await bigEvent({ felt, open }, id, { colorScheme });
    for (const [name, [clock, changes, words]] of Object.entries(STATES)) {
      await show(clock, changes);
      await expect(phone.locator("main"), name).toHaveText(words);
      await check(phone, `play-${colorScheme}-${name}`);
    }
    await show({}, {});
    await tab(phone, "/levels");
    await expect(lines(phone, "Levels").nth(2)).toHaveText("Entries close");
    await check(phone, `play-${colorScheme}-levels`);
    await show({}, { ...closed, remaining: 6 });
    await tab(phone, "/prizes");
    await expect(lines(phone, "Prizes").nth(4)).toHaveText(/5th – 6th\s+Next payout\s+€18,000/);
    await check(phone, `play-${colorScheme}-prizes`);
  });

const LANGUAGES = [
  ["en-GB", "light", "Anonymous", "125,000,000"],
  ["da-DK", "dark", "Anonym", "125.000.000"],
  ["de-DE", "light", "Anonym", "125.000.000"],
  ["es-ES", "dark", "Anónimo", "125.000.000"],
  ["fr-FR", "dark", "Anonyme", "125\u202f000\u202f000"],
];

for (const [locale, colorScheme, anonymous, smallBlind] of LANGUAGES)
  test(`every tab holds long names and nine-digit blinds in ${locale}`, async ({ felt, open }) => {
    const { api } = felt;
    await setUpVenue(api, { name: "The Royal Harbourside Card Room and Social Club" });
    const event = { name: LONG_EVENT, players: NAMES, tables: tablesOf(1), settings: { levels } };
    const { id, entries } = await openTournament(api, event);
    const shy = await buyIn(api, id, "Kim Shy");
    await api.call("PATCH /players/{id}", { id: shy.playerId, body: { nameChoice: "hidden" } });
    await api.call("POST /tournaments/{id}/start", { id });
    for (const entry of [entries[7], shy, entries[6]]) await bust(api, id, entry, entries[0]);
    await api.call("POST /tournaments/{id}/chip-counts", {
      id,
      body: { counts: [{ entryId: entries[0].id, stack: 100_000 }] },
    });
    const startsAt = new Date(Date.now() + 3 * 86_400_000).toISOString();
    await openTournament(api, { name: "Sunday Deepstack", settings: { startsAt } });

    const { phone, show, rewrite } = await bigEvent({ felt, open }, id, { locale, colorScheme });
    await show({ position: 5 }, { averageStack: 344_130_425, prizePool: 123_456_789_050 });
    const rows = [LONG_NAME, null, ...NAMES.slice(1)].map((name, index) => ({
      ...{ rank: index + 1, name, points: 1254.77 - 97.3 * index, played: 12 - index },
      movement: [2, -1, 0, null][index % 4],
    }));
    rewrite("standings", () => ({
      items: ["Winter League", "Omaha League"].map((name) => ({ id: name, name, rows })),
    }));

    const shown = { "": smallBlind, "/levels": smallBlind, "/rankings": anonymous, "/seats": "Maximiliane" };
    Object.assign(shown, { "/prizes": "567", "/events": "Sunday Deepstack", "/league": anonymous });
    for (const [path, words] of Object.entries(shown)) {
      await tab(phone, path);
      await expect(phone).toHaveURL(`/play${path}`);
      await expect(phone.locator("main")).toContainText(words);
      await check(phone, `play-${locale}-${path.slice(1) || "clock"}`);
    }
  });
