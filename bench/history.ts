import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { seededRandom } from "../src/domain/random.ts";
import { draftOf } from "../test/support/history.ts";
import { spawnFelt } from "../test/support/process.ts";
import { finishing, made, saveOf } from "../test/support/saves.ts";
import { withDesk } from "./lib/desk.ts";

const [SAVES, BYTES, FIELD, CLUB] = [200, 200_000, 23, 80];

const random = seededRandom(1);
const files = Object.fromEntries(
  Array.from({ length: SAVES }, (_, week) => {
    const ids = new Set<string>();
    while (ids.size < FIELD) ids.add(`Player ${random(CLUB)}`);
    const start = new Date(Date.UTC(2020, 0, 2 + 7 * week, 19)).toISOString();
    const History = made("GameHistory", {
      History: Array.from({ length: 200 }, () =>
        made("GameHistoryItem", { Time: Date.parse(start), Text: "A line of the log. ".repeat(4) }),
      ),
    });
    const save = {
      id: `week ${week}`,
      start,
      season: start.slice(0, 4),
      players: finishing(...ids),
      History,
      formula: "10 * sqrt(n / r) * (1 + log(bc + 0.25)) + 10 * nh",
    };
    return [`${week}.tdt`, saveOf({ ...save, layoutBytes: BYTES - saveOf(save).length })];
  }),
);

const folder = mkdtempSync(join(tmpdir(), "felt-bench-"));
mkdirSync(join(folder, "saves"));
for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, "saves", name), text);
const results = {};

async function command(env): Promise<void> {
  const { stdout, stderr } = await spawnFelt(["import", "tdd", join(folder, "saves")], env).exited;
  if (!stdout.startsWith(`Imported: ${SAVES} nights`)) throw new Error(stdout + stderr);
}

try {
  await withDesk(join(folder, "console"), results, async (api, _, measure) => {
    await measure("Nothing else going on", () => setTimeout(3000));
    let draft, importId;
    await measure("Upload and preview", async () => void (draft = await draftOf(api, files)));
    await measure("Import", async () => void ({ importId } = await draft.apply()));
    await measure("Every season's table, first time", () => api.all("GET /leagues"));
    const [{ seasons }] = await api.all("GET /leagues");
    const body = { rules: { formula: "n - r + 1" }, rescores: true };
    await measure(`Rescoring ${seasons[1].nights} nights`, () =>
      api.call("PUT /seasons/{id}/rules", { id: seasons[1].id, body }),
    );
    await measure("Export as JSON", () => api.download("GET /archive"));
    await measure("Undo", () => api.call("POST /history-imports/{id}/undo", { id: importId }));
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

console.log(`\nImporting ${SAVES} saves of ${BYTES / 1000} kB, while a desk pauses and resumes a clock`);
console.table(results);
