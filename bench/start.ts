import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveFelt } from "../test/support/process.ts";
import { bigVenue } from "./lib/big-venue.ts";
import { percentile, printFigures } from "./lib/figures.ts";

const STARTS = 7;

const folder = mkdtempSync(join(tmpdir(), "felt-bench-"));
try {
  const { id } = await bigVenue(join(folder, "big"));
  const topics = { empty: "venue", big: `tournaments/${id}` };
  const times = { empty: [], big: [] };
  for (let start = 0; start <= STARTS; start++)
    for (const [name, topic] of Object.entries(topics)) {
      const startMs = performance.now();
      const felt = await serveFelt({ DATA_DIR: join(folder, name) });
      const { views } = await (await fetch(`${felt.url}/api/v1/views?topic=${topic}`)).json();
      // The first makes the empty venue.
      if (start > 0) times[name].push(performance.now() - startMs);
      await felt.kill();
      if (!views[0].data.name) throw new Error(`${topic} was not served`);
    }
  const [value, baseline] = [percentile(times.big, 0.5), percentile(times.empty, 0.5)];
  printFigures(
    `From launch to the first view, in ms, after a kill: medians of ${STARTS}, beside an empty venue`,
    [
      {
        work: "2,000 past tournaments, 50,000 players, an event of 1,000",
        value,
        baseline,
        max: 1500,
        maxRatio: 1.5,
      },
    ],
  );
} finally {
  rmSync(folder, { recursive: true });
}
