import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { logIn } from "../test/support/api.ts";
import { serveFelt, spawnFelt } from "../test/support/process.ts";
import { costOf } from "./lib/cost.ts";
import { savesOf } from "./lib/saves.ts";
import { copyOnce } from "./lib/seeding.ts";
import { median, rounded } from "./lib/figures.ts";

const [NIGHTS, PLAYERS, FIELD] = [100, 2000, 200];
const [RUNS, TARGET_MS] = [15, 50];

const folder = mkdtempSync(join(tmpdir(), "felt-bench-"));
const DATA_DIR = join(folder, "venue");
const results = {};

async function importSeason(dataDir: string): Promise<void> {
  const saves = savesOf({ count: NIGHTS, field: FIELD, club: PLAYERS, season: "Long" });
  mkdirSync(join(folder, "saves"));
  for (const [name, text] of Object.entries(saves)) writeFileSync(join(folder, "saves", name), text);
  const { stdout, stderr } = await spawnFelt(["import", "tdd", join(folder, "saves")], { DATA_DIR: dataDir })
    .exited;
  if (!stdout.startsWith(`Imported: ${NIGHTS} nights`)) throw new Error(stdout + stderr);
}

function note(label: string, costs, isJudged = true): void {
  const [ms, cpuMs] = ["ms", "cpuMs"].map((figure) => median(costs.map((cost) => cost[figure])));
  const target = isJudged && { target: ms < TARGET_MS ? "met" : "MISSED" };
  results[label] = { "median, ms": rounded(ms), CPU: rounded(cpuMs), ...target };
}

async function runs(measure) {
  const costs = [];
  while (costs.length < RUNS) costs.push(await measure(costs.length));
  return costs;
}

let [felt, db] = [];
try {
  await copyOnce(`season-${NIGHTS}-${PLAYERS}-${FIELD}`, DATA_DIR, importSeason);
  felt = await serveFelt({ DATA_DIR });
  const api = await logIn(felt.url);
  // Asking Felt for the season's id would have it work the table out.
  db = new Sqlite(join(DATA_DIR, "felt.db"), { readonly: true });
  const nights = db.prepare("SELECT season_id, tournament_id FROM season_nights").raw().all();
  const [[id]] = nights;
  let table;
  const read = () =>
    costOf(felt.pid, async () => (table = await api.call("GET /seasons/{id}/standings", { id })));

  note("The first after a start (once)", [await read()]);
  const { playerId } = table.items[0];
  const changes = {
    "a night is scored again": (run) =>
      api.call("PUT /seasons/{id}/nights/{tournamentId}", {
        id,
        tournamentId: nights[run][1],
        body: { weight: 2 },
      }),
    "an adjustment": () =>
      api.call("POST /seasons/{id}/adjustments", { id, body: { playerId, points: 1, reason: "Dealt" } }),
    "a player is renamed": (run) =>
      api.call("PATCH /players/{id}", { id: playerId, body: { name: `Leader ${run}` } }),
  };
  for (const [name, change] of Object.entries(changes))
    note(`After ${name}`, await runs((run) => change(run).then(read)));
  note("Nothing has changed", await runs(read));

  const sums = db.prepare(
    "SELECT player_id, sum(points) AS total FROM results GROUP BY player_id ORDER BY total DESC LIMIT 50",
  );
  note(
    "Baseline: a bare SQL sum, with no ties or movement",
    await runs(() => costOf(process.pid, async () => sums.all())),
    false,
  );
  console.log(
    `\nThe first page of a season of ${nights.length} nights of ${FIELD}, with ${table.total} players, over HTTP`,
  );
  console.table(results);
  console.log(`The target is ${TARGET_MS} ms`);
} finally {
  db?.close();
  await felt?.kill();
  rmSync(folder, { recursive: true, force: true });
}
