import type { Scene } from "./scene.ts";
import { DAY_MS } from "./timeline.ts";

/** A league that every night of the story counts in. */
export async function foundLeague(scene: Scene): Promise<void> {
  const startsOn = new Date(scene.timeline.machine.wallMs() - 2 * DAY_MS).toISOString().slice(0, 10);
  const rules = { total: { method: "best", count: 4 }, plannedNights: 12 } as const;
  const { id } = await scene.director.call("POST /leagues", {
    body: { name: "House League", season: { name: "Season 1", startsOn, rules } },
  });
  scene.leagueIds = [id];
}
