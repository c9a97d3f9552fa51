import { setTimeout } from "node:timers/promises";
import { logIn, openTournament } from "../../test/support/api.ts";
import { serveFelt } from "../../test/support/process.ts";
import { median, percentile } from "./figures.ts";

/** Serves a new venue with a running clock. `measure` times some work while a desk asks for that clock again and again. */
export async function withDesk(DATA_DIR, results, use): Promise<void> {
  const env = { DATA_DIR };
  const felt = await serveFelt(env);
  try {
    const api = await logIn(felt.url);
    const { id } = await openTournament(api, { players: 2, start: true });
    await use(api, env, async (label, work, scale = 1) => {
      const waits: number[] = [];
      let isWorking = true;
      const desk = (async () => {
        for (
          let action = "pause";
          isWorking || action === "resume";
          action = action === "pause" ? "resume" : "pause"
        ) {
          const start = performance.now();
          await api.call(`POST /tournaments/{id}/clock/${action}`, { id });
          waits.push(performance.now() - start);
          await setTimeout(50);
        }
      })();
      const start = performance.now();
      await work().finally(() => (isWorking = false));
      const seconds = (scale * (performance.now() - start)) / 1000;
      await desk;
      results[label] = {
        seconds: Number(seconds.toFixed(1)),
        "desk's median, ms": Math.round(median(waits)),
        "its worst, ms": Math.round(percentile(waits, 1)),
      };
    });
  } finally {
    await felt.kill();
  }
}
