import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { bust, logIn, openTournament, tablesOf } from "../test/support/api.ts";
import { serveFelt } from "../test/support/process.ts";
import { median, rounded } from "./lib/figures.ts";

const BUSTS = 40;
const ruleCounts = [0, 10, 190];

const DATA_DIR = mkdtempSync(join(tmpdir(), "felt-bench-"));
const felt = await serveFelt({ DATA_DIR });
try {
  const api = await logIn(felt.url);
  const { id, entries } = await openTournament(api, { players: 180, tables: tablesOf(20), start: true });
  const actions = [{ type: "show_message", text: "{player} is out in {place}" }, { type: "play_sound" }];
  const timed = async (call: () => Promise<unknown>): Promise<number> => {
    const start = performance.now();
    await call();
    return performance.now() - start;
  };

  const rows = [];
  let made = 0;
  for (const rules of ruleCounts) {
    for (; made < rules; made++)
      await api.call("POST /automation/rules", { body: { trigger: "player.busted", actions } });
    const [busts, reads] = [[], []];
    for (const entry of entries.splice(0, BUSTS)) {
      busts.push(await timed(() => bust(api, id, entry)));
      reads.push(await timed(() => api.call("GET /health")));
      await setTimeout(200);
    }
    rows.push({
      rules,
      "bust, ms": rounded(median(busts)),
      "the request after it, ms": rounded(median(reads)),
    });
  }
  console.log(`\nMedians of ${BUSTS} busts among 180 entries, each firing every rule, with two actions`);
  console.table(rows);
} finally {
  await felt.kill();
  rmSync(DATA_DIR, { recursive: true });
}
