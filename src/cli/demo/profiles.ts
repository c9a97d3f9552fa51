import { openNight } from "./night.ts";
import type { Scene } from "./scene.ts";
import { DAY_MS } from "./timeline.ts";

const GAMES = [
  { name: "Early Sit & Go", daysAgo: 9, hour: 18 },
  { name: "Late Sit & Go", daysAgo: 9, hour: 21 },
  { name: "Early Sit & Go", daysAgo: 8, hour: 18 },
  { name: "Late Sit & Go", daysAgo: 8, hour: 21 },
];

/** Gives six regulars a record worth charting, and one of them a full profile. */
export async function playSitAndGos(scene: Scene): Promise<void> {
  const { timeline, director, desk, players, tables } = scene;
  const regulars = [...players.slice(0, 2), ...players.slice(10, 14)];
  await desk.call("PATCH /players/{id}", {
    id: regulars[0]?.id ?? "",
    body: {
      nickname: "The Viking",
      email: "soren@example.com",
      notes: "Hard of hearing: seat him facing the dealer.",
      customFields: [{ label: "Member no.", value: "0042" }],
    },
  });

  for (const { name, daysAgo, hour } of GAMES) {
    timeline.goTo(new Date(Date.now() - daysAgo * DAY_MS).setHours(hour, 0, 0, 0));
    const plan = { name, tables: tables.slice(0, 1), settings: { buyIn: { amount: 2000 } } };
    const { id, buyIn, bust, payOut } = await openNight(scene, plan, "Turbo");
    await buyIn(regulars, 0.5);
    await director.call("POST /tournaments/{id}/start", { id });
    await director.call("POST /tournaments/{id}/registration/close", { id });
    for (let left = regulars.length; left > 1; left--) {
      timeline.wait(12);
      await bust();
    }
    await payOut();
  }
}
