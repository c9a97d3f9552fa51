import type { CountKind } from "#contract/counts.ts";
import { openNight } from "./night.ts";
import type { Scene } from "./scene.ts";
import { DAY_MS } from "./timeline.ts";

const PLAYERS = 8;

/** An evening with no names, played to a winner. */
export async function playHomeGame(scene: Scene): Promise<void> {
  const { timeline, director } = scene;
  timeline.goTo(new Date(Date.now() - 3 * DAY_MS).setHours(19, 30, 0, 0));
  const { id } = await openNight(scene, {
    name: "Kitchen Table",
    settings: { isCountsOnly: true, buyIn: { amount: 1000 }, rebuy: { max: 1, amount: 1000, chips: 15_000 } },
  });
  const count = (kind: CountKind, steps = 1): Promise<unknown> =>
    director.call("POST /tournaments/{id}/counts", { id, body: { kind, count: steps } });

  await count("entry", PLAYERS);
  await director.call("POST /tournaments/{id}/start", { id });
  timeline.wait(40);
  await count("rebuy", 3);
  await director.call("POST /tournaments/{id}/registration/close", { id });
  for (let left = PLAYERS; left > 1; left--) {
    timeline.wait(18);
    await count("bust");
  }
  for (const { playerId, tab } of await director.all("GET /tournaments/{id}/tabs", { id }))
    await director.call("POST /tournaments/{id}/payments", {
      id,
      body: { playerId, direction: "payOut", amount: tab },
    });
}
