import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { seededRandom } from "../src/domain/random.ts";
import { spawnFelt } from "../test/support/process.ts";
import { workbookOf } from "../test/support/workbooks.ts";
import { withDesk } from "./lib/desk.ts";
import { applyImport, csvOf, rowsOf } from "./lib/player-imports.ts";

const ROWS = 50_000;
const BY_HAND = 500;

const random = seededRandom(1);
const word = (): string =>
  Array.from({ length: 3 }, () => "bdfghjklmnprstv"[random(15)] + "aeiouø"[random(6)]).join("");
const people = Array.from({ length: ROWS }, (_, index) => ({
  name: `${word()} ${word()}`,
  email: `player${index}@example.com`,
  phone: `+45 ${20_000_000 + index}`,
}));
const csv = csvOf(people);
const xlsx = workbookOf([{ name: "Players", rows: rowsOf(people) }]);

const folder = mkdtempSync(join(tmpdir(), "felt-bench-"));
const path = join(folder, "players.csv");
writeFileSync(path, csv);
const results = {};

async function command(env): Promise<void> {
  const { stdout, stderr } = await spawnFelt(["import", "players", path, "--json"], env).exited;
  if (JSON.parse(stdout || "{}").added !== ROWS) throw new Error(stdout + stderr);
}

try {
  await withDesk(join(folder, "baseline"), results, async (api, _, measure) => {
    await measure("Nothing else going on", () => setTimeout(3000));
    const byHand = async (): Promise<void> => {
      for (const body of people.slice(0, BY_HAND)) await api.call("POST /players", { body });
    };
    await measure(`A request a player (${BY_HAND}, scaled up)`, byHand, ROWS / BY_HAND);
  });
  await withDesk(join(folder, "console"), results, async (api, _, measure) => {
    let id;
    const upload = async (file): Promise<void> =>
      void ({ id } = await api.call("POST /player-imports", { file: new Blob([file]) }));
    await measure("Preview of xlsx", () => upload(xlsx));
    await measure("Preview of CSV", () => upload(csv));
    await measure("Import", () => applyImport(api, id));
    await measure("Preview again, all known", () => upload(csv));
  });
  await withDesk(join(folder, "beside"), results, (_, env, measure) =>
    measure("Command line, while Felt serves", () => command(env)),
  );
  const start = performance.now();
  await command({ DATA_DIR: join(folder, "alone") });
  results["Command line, alone"] = { seconds: Number(((performance.now() - start) / 1000).toFixed(1)) };
} finally {
  rmSync(folder, { recursive: true, force: true });
}

console.log("\nImporting 50,000 players, while a desk pauses and resumes a clock");
console.table(results);
