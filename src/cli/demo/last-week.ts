import { openNight } from "./night.ts";
import type { Scene } from "./scene.ts";
import { DAY_MS } from "./timeline.ts";

/** A whole evening, played to a winner. */
export async function playLastWeek(scene: Scene): Promise<void> {
  const { timeline, director, players, tables } = scene;
  timeline.goTo(new Date(Date.now() - 7 * DAY_MS).setHours(18, 30, 0, 0));
  const night = await openNight(scene, {
    name: "Weekly Freezeout",
    tables: tables.slice(0, 3),
    settings: { buyIn: { amount: 3500, rake: [{ category: "house", amount: 500 }] } },
  });
  const field = players.slice(10, 32);
  await night.buyIn(field, 1.3);
  await night.balance();
  await director.call("POST /tournaments/{id}/start", { id: night.id });

  timeline.wait(45);
  for (let left = field.length; left > 1; left--) {
    timeline.wait(5 + timeline.machine.random(12));
    await night.bust();
    await night.balance();
  }

  await night.payOut();
}
