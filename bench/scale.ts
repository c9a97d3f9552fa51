import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { logIn } from "../test/support/api.ts";
import { importFiles } from "../test/support/history.ts";
import { serveFelt } from "../test/support/process.ts";
import { addPlayers, runEvent } from "./lib/big-venue.ts";
import { allCpuMsOf, peakMbOf } from "./lib/cost.ts";
import { peopleOf } from "./lib/people.ts";
import { applyImport, csvOf } from "./lib/player-imports.ts";
import { savesOf } from "./lib/saves.ts";
import { seedOnce } from "./lib/seeding.ts";
import { rounded } from "./lib/figures.ts";

const USUAL = { players: 2000, nights: 30, entries: 300 };
const TIMES = 10;
/** Quick work is repeated, to rise above the 10 ms in which the system counts processor time. */
const REPEATS = 20;

const folder = mkdtempSync(join(tmpdir(), "felt-bench-"));
const costs = {};

async function imports(api, afresh, people, nights: number): Promise<void> {
  const file = new Blob([csvOf(people)]);
  const saves = savesOf({ count: nights, field: 23, club: (nights * 8) / 3, logLines: 50, season: "Long" });
  await afresh("Preview and import players", async () =>
    applyImport(api, (await api.call("POST /player-imports", { file })).id),
  );
  await afresh("Preview and import saves", () => importFiles(api, saves));
}

async function lists(api, { measure, afresh }, people, { id, seasonId }): Promise<void> {
  const search = (textOf) => (run) =>
    api.call("GET /players", { query: { q: textOf(people[run * 20 + 1].name) } });
  await measure(
    "Search: one letter",
    search((name) => name[0]),
    REPEATS,
  );
  await measure(
    "Search: a whole name",
    search((name) => name),
    REPEATS,
  );
  await measure(
    "Search: a typo",
    search((name) => name.replace(/(\S)(\S)(\S)$/, "$2$1$3")),
    REPEATS,
  );
  const pages = [
    ["GET /players"],
    ["GET /tournaments"],
    ["GET /audit"],
    ["GET /receipts"],
    ["GET /seasons/{id}/grid", seasonId],
    ...["entries", "tables", "sales", "tabs", "busts", "activity", "log", "results", "public/rankings"].map(
      (list) => [`GET /tournaments/{id}/${list}`, id],
    ),
  ];
  for (const [key, id] of pages)
    await measure(`A page of ${key.split("/").at(-1)}`, () => api.call(key, { id }), REPEATS);
  await measure("Likely duplicates", () => api.call("GET /players/duplicates"));
  await afresh("Every page of players", () => api.all("GET /players"));
  await afresh("Every page of entries", () => api.all("GET /tournaments/{id}/entries", { id }));
}

async function exports(api, afresh, { id, seasonId }): Promise<void> {
  const sheets = [
    ["GET /venue/export", "players", "csv"],
    ["GET /venue/export", "players", "html"],
    ["GET /venue/export", "tournaments", "csv"],
    ["GET /seasons/{id}/export", "standings", "csv", seasonId],
    ["GET /tournaments/{id}/export", "results", "csv", id],
    ["GET /tournaments/{id}/export", "sales", "csv", id],
  ];
  for (const [key, report, format, id] of sheets)
    await afresh(`Export ${report}, ${format}`, () => api.download(key, { id, query: { report, format } }));
  await afresh("Export the archive", () => api.download("GET /archive"));
}

async function venueOf(times: number): Promise<void> {
  const [DATA_DIR, entries] = [join(folder, String(times)), USUAL.entries * times];
  await seedOnce(`event-${entries}`, DATA_DIR, async (api) => {
    const { id } = await runEvent(api, await addPlayers(api, entries), { busts: entries / 3 });
    await api.call("POST /tournaments/{id}/clock/pause", { id });
  });
  const people = peopleOf(entries + USUAL.players * times).slice(entries);
  let felt;
  const api = {};
  async function restart(): Promise<void> {
    await felt?.kill("SIGTERM");
    felt = await serveFelt({ DATA_DIR });
    Object.assign(api, await logIn(felt.url));
  }
  async function measure(label: string, work, repeats = 1): Promise<void> {
    const [cpuMs, start] = [allCpuMsOf(felt.pid), performance.now()];
    for (let run = 0; run < repeats; run++) await work(run);
    const ms = (performance.now() - start) / repeats;
    (costs[label] ??= []).push({ ms, cpuMs: (allCpuMsOf(felt.pid) - cpuMs) / repeats });
  }
  /** With its peak of memory, which a process that has already grown would hide. */
  async function afresh(label: string, work): Promise<void> {
    await restart();
    const mb = await peakMbOf(felt.pid, () => measure(label, work));
    costs[label].at(-1).mb = mb;
  }

  try {
    await imports(api, afresh, people, USUAL.nights * times);
    const [{ id }] = (await api.all("GET /tournaments")).filter(({ stage }) => stage === "playing");
    const [{ seasons }] = await api.all("GET /leagues");
    await exports(api, afresh, { id, seasonId: seasons[0].id });
    await restart();
    await lists(api, { measure, afresh }, people, { id, seasonId: seasons[0].id });
  } finally {
    await felt?.kill();
  }
}

try {
  for (const times of [1, TIMES]) await venueOf(times);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

const verdict = (usual: number, big: number): string => (big <= usual * TIMES ? "met" : "MISSED");
const rows = Object.entries(costs).map(([label, [usual, big]]) => [
  label,
  {
    ...{ ms: rounded(usual.ms), "×10": rounded(big.ms), growth: rounded(big.ms / usual.ms) },
    ...{ CPU: rounded(usual.cpuMs), "CPU ×10": rounded(big.cpuMs) },
    time: verdict(usual.ms, big.ms),
    ...(usual.mb > 0 && {
      "peak, +MB": rounded(usual.mb),
      "+MB ×10": rounded(big.mb),
      memory: verdict(usual.mb, big.mb),
    }),
  },
]);
console.log(
  `\n${USUAL.players} players, ${USUAL.nights} past nights and an event of ${USUAL.entries} entries, beside ten times each`,
);
console.table(Object.fromEntries(rows));
console.log(`The target is growth of at most ${TIMES} times`);
