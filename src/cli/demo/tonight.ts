import { queueAlternates, walkTheFloor } from "./floor.ts";
import { openNight } from "./night.ts";
import type { Scene } from "./scene.ts";
import { MINUTE_MS } from "./timeline.ts";

/** Well into level five, with entries still open. */
const PLAYED_MINUTES = 86;

/** A tournament under way, left with a table move for the visitor to make, and a side event beside it. */
export async function playTonight(scene: Scene): Promise<void> {
  const { timeline, director, desk, floor, players, tables } = scene;
  const startMs = Date.now() - PLAYED_MINUTES * MINUTE_MS;
  const until = (minute: number): void => {
    timeline.wait(minute - (timeline.machine.wallMs() - startMs) / MINUTE_MS);
  };

  timeline.goTo(startMs - 40 * MINUTE_MS);
  // A console opens on the newest tournament in play, so the side event is made first.
  const side = await openNight(
    scene,
    {
      name: "Back Room Turbo",
      tables: tables.slice(4, 5).map((table) => ({ ...table, seats: 6 })),
      settings: { buyIn: { amount: 1500 } },
    },
    "Turbo",
  );
  const night = await openNight(scene, {
    name: "Kettle Classic",
    tables: tables.slice(0, 4),
    settings: {
      buyIn: { amount: 7500, bounty: 2000, rake: [{ category: "house", amount: 500 }] },
      bounty: { kind: "progressive", roundingUnit: 100 },
      rebuy: { max: 1, amount: 7000, bounty: 2000, chips: 15_000 },
      pool: { guarantee: 250_000 },
      reentry: { max: 1 },
      earlySignupBonusChips: 1000,
      earlySignupCutoff: { firstPlayers: 10 },
    },
  });
  const { id } = night;
  await night.buyIn(players.slice(0, 31), 1.1);
  await night.balance();
  until(0);
  await director.call("POST /tournaments/{id}/start", { id });
  await night.buyIn(players.slice(31, 35), 4.5);

  until(24);
  const { entryId } = await night.bust();
  timeline.wait(0.5);
  await desk.call("POST /tournaments/{id}/rebuys", { id, body: { entryId } });

  for (const minute of [33, 47, 58]) {
    until(minute);
    const { playerId } = await night.bust();
    if (minute < 50)
      await night.buyIn(
        players.filter((player) => player.id === playerId),
        2,
      );
    await night.balance();
  }

  await side.buyIn(players.slice(35, 41), 0.5);
  await director.call("POST /tournaments/{id}/start", { id: side.id });
  await queueAlternates(scene, side);
  await floor.call("POST /tournaments/{id}/chips/adjustments", {
    id,
    body: { cause: "foundChips", chips: 500 },
  });

  until(66);
  const mistake = await night.bust();
  timeline.wait(0.6);
  await floor.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId: mistake.actionId });
  await night.bust();
  await night.balance();

  // One table runs short until the floor is asked to move someone to it.
  const tableId = (await night.stillIn())[0]?.seat?.tableId;
  for (const minute of [77, 82, 85]) {
    until(minute);
    await night.bust(tableId);
    if ((await floor.call("GET /tournaments/{id}/balance", { id })).moves.length > 0) break;
  }
  // Someone there needs a fixed seat.
  const fixed = (await night.stillIn()).find(({ seat }) => seat?.tableId === tableId);
  if (fixed)
    await floor.call("PUT /tournaments/{id}/entries/{entryId}/lock", {
      id,
      entryId: fixed.id,
      body: { isLocked: true },
    });
  await walkTheFloor(scene, night);
  until(PLAYED_MINUTES);
}
