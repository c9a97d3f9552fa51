import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";
import { connectLive } from "../src/client/live.ts";
import { groupBy } from "../src/domain/lists.ts";
import { seededRandom } from "../src/domain/random.ts";
import { bust, logIn } from "../test/support/api.ts";
import { serveFelt } from "../test/support/process.ts";
import { addPlayers, playerIdsIn, runEvent } from "./lib/big-venue.ts";
import { costOf, cpuMsOf } from "./lib/cost.ts";
import { seed, seedOnce } from "./lib/seeding.ts";
import { median, rounded } from "./lib/figures.ts";

const [SMALL, BIG] = [100, 10_000];
const [WARM_ROUNDS, ROUNDS] = [30, 70];
const [TARGET_MS, TARGET_RATIO] = [10, 3];
const CONSOLE = [
  "tournaments/{id}",
  "tournaments/{id}/floor",
  "tournaments/{id}/settings",
  "room/tournaments",
];
const TV = ["tournaments/{id}", "tournaments/{id}/schedule", "tournaments/{id}/players", "lobby"];

const random = seededRandom(1);
const anyOf = (items) => items[random(items.length)];

/** Seven in ten entries start. Each of the others takes the seat of someone who has bust, so the tables stay level. */
function lateRegistration(dataDir: string, entries: number, kind: string): Promise<void> {
  return seedOnce(`entries-${entries}-${kind}`, dataDir, async (api) => {
    const ids = await addPlayers(api, entries + 100);
    const rake = [
      { category: "house", amount: 800 },
      { category: "staff", amount: 200 },
    ];
    const settings = {
      buyIn: { amount: 11_000, rake, bounty: kind === "progressive" ? 5000 : 0 },
      ...(kind === "progressive" && { bounty: { kind } }),
      lateRegistration: { untilLevel: null, untilMinutes: null },
      payouts: { percentOfField: { paidPercent: 15 } },
    };
    const { id, stillIn } = await runEvent(api, ids.slice(0, entries * 0.7), { settings });
    for (const playerId of ids.slice(stillIn.length, entries)) {
      const [loser] = stillIn.splice(random(stillIn.length), 1);
      await bust(api, id, loser, anyOf(stillIn));
      stillIn.push(await api.call("POST /tournaments/{id}/entries", { id, body: { playerId } }));
    }
    await api.call("POST /tournaments/{id}/clock/pause", { id });
  });
}

async function eventAt(api) {
  const [{ id }] = await api.all("GET /tournaments");
  const entries = await api.all("GET /tournaments/{id}/entries", { id, query: { limit: 200 } });
  return { id, stillIn: entries.filter(({ status }) => status === "active") };
}

/** Empties table after table, until fewer are left than are paid. */
async function playIntoTheMoney(api): Promise<void> {
  const { id, stillIn } = await eventAt(api);
  const { payouts } = await api.call("GET /tournaments/{id}", { id });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  const field = [...groupBy(stillIn, ({ seat }) => seat.tableId).values()].flat();
  const last = field.splice(0, Math.floor((payouts.length - 1) / 9) * 9);
  for (const entry of field) await bust(api, id, entry, anyOf(last));
}

/** Felt with a console and a TV attached. A command has ended once its reply and the console's new view are both here. */
async function open(DATA_DIR: string) {
  const start = performance.now();
  const felt = await serveFelt({ DATA_DIR });
  const opening = { ms: performance.now() - start, cpuMs: cpuMsOf(felt.pid) };
  const api = await logIn(felt.url);
  const { id, stillIn } = await eventAt(api);
  const newcomers = playerIdsIn(DATA_DIR).slice(-100);
  const links = [{ token: () => api.token }, { isScreen: true }].map((who) =>
    connectLive({ baseUrl: felt.url, WebSocket, ...who }),
  );
  let onView;
  const nextView = () => new Promise((resolve) => (onView = resolve));
  const first = nextView();
  for (const [index, topics] of [CONSOLE, TV].entries())
    for (const topic of topics) links[index].view(topic, { id }).subscribe(() => undefined);
  links[0].view("tournaments/{id}/floor", { id }).subscribe((view) => view && onView());
  await first;
  await Promise.all([nextView(), api.call("POST /tournaments/{id}/clock/resume", { id })]);

  const costs = {};
  async function timed(name, send) {
    let reply;
    const cost = await costOf(felt.pid, async () => ([reply] = await Promise.all([send(), nextView()])));
    (costs[name] ??= []).push(cost);
    return reply;
  }
  const undo = ({ actionId }) => api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });

  return {
    opening,
    medianOf: (name, figure) => median(costs[name].slice(WARM_ROUNDS).map((cost) => cost[figure])),
    commands: () => Object.keys(costs),
    /** Leaves the field as it was. */
    async round(isOpen: boolean) {
      const loser = anyOf(stillIn);
      const winner = anyOf(stillIn.filter((entry) => entry !== loser));
      const hand = await timed("bust", () => bust(api, id, loser, winner));
      if (isOpen) {
        const body = { playerId: anyOf(newcomers) };
        const sale = await timed("buy-in", () => api.call("POST /tournaments/{id}/entries", { id, body }));
        await timed("undo a buy-in", () => undo(sale));
      }
      await timed("undo a bust", () => undo(hand));
    },
    close() {
      for (const link of links) link.close();
      return felt.kill("SIGTERM");
    },
  };
}

const folder = mkdtempSync(join(tmpdir(), "felt-bench-"));
const [rows, starts] = [{}, {}];

async function measure(event: string, kind: string, isOpen: boolean): Promise<void> {
  const venues = [];
  try {
    for (const entries of [SMALL, BIG]) {
      const dataDir = join(folder, `${event} ${entries}`);
      await lateRegistration(dataDir, entries, kind);
      if (!isOpen) await seed(dataDir, playIntoTheMoney);
      venues.push(await open(dataDir));
    }
    // By turns, so that whatever else the machine does falls on both.
    for (let round = 0; round < WARM_ROUNDS + ROUNDS; round++)
      for (const venue of venues) await venue.round(isOpen);
  } finally {
    for (const venue of venues) await venue.close();
  }
  for (const name of venues[0].commands()) {
    const [[small, big], [smallCpu, bigCpu]] = ["ms", "cpuMs"].map((figure) =>
      venues.map((venue) => venue.medianOf(name, figure)),
    );
    rows[`${event}: ${name}`] = {
      ...{ "at 100, ms": rounded(small), "at 10,000, ms": rounded(big), ratio: rounded(big / small) },
      ...{ "CPU at 100": rounded(smallCpu), "CPU at 10,000": rounded(bigCpu) },
      target: big < TARGET_MS && big <= small * TARGET_RATIO ? "met" : "MISSED",
    };
  }
  const [small, big] = venues.map(({ opening }) => opening);
  starts[event] = {
    ...{ "at 100, ms": Math.round(small.ms), "at 10,000, ms": Math.round(big.ms) },
    ...{ "CPU at 100": Math.round(small.cpuMs), "CPU at 10,000": Math.round(big.cpuMs) },
  };
}

try {
  await measure("Freezeout", "freezeout", true);
  await measure("Progressive", "progressive", true);
  await measure("Progressive, in the money", "progressive", false);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

console.log(
  `\nA command, flushed to disk, until its reply and the console's view have arrived: medians of ${ROUNDS}`,
);
console.table(rows);
console.log(
  `The target at 10,000 entries is under ${TARGET_MS} ms, and at most ${TARGET_RATIO} times the cost at 100`,
);
console.log("\nStarting Felt with that event running");
console.table(starts);
