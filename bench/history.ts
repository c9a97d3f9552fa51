import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { draftOf } from "../test/support/history.ts";
import { spawnFelt } from "../test/support/process.ts";
import { withDesk } from "./lib/desk.ts";
import { savesOf } from "./lib/saves.ts";

const [SAVES, BYTES, FIELD, CLUB] = [200, 200_000, 23, 80];

const files = savesOf({ count: SAVES, field: FIELD, club: CLUB, logLines: 200, bytes: BYTES });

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
