import type { Night } from "./night.ts";
import type { Scene } from "./scene.ts";

const LATECOMERS = ["Odile Marchetti", "Tariq Bellamy"];

/** Two come too late for a full table, and the first of them is called. */
export async function queueAlternates({ desk }: Scene, night: Night): Promise<void> {
  for (const name of LATECOMERS)
    await night.buyIn([await desk.call("POST /players", { body: { name } })], 0.3);
  await desk.call("POST /tournaments/{id}/alternates/call", { id: night.id });
}

/** A penalty still runs, and one table's stacks have been counted. */
export async function walkTheFloor({ floor }: Scene, { id, stillIn }: Night): Promise<void> {
  const field = await stillIn();
  const offender = field.at(-1);
  if (!offender) return;
  const entryId = offender.id;
  await floor.call("POST /tournaments/{id}/penalties", {
    id,
    body: { entryId, kind: "minutes", amount: 10, reason: "Showed a card with action to come" },
  });
  const { averageStack } = await floor.call("GET /tournaments/{id}", { id });
  const counts = field
    .filter(({ tableName }) => tableName === offender.tableName)
    .map((entry, index) => ({
      entryId: entry.id,
      stack: Math.round((averageStack * (4 + ((index * 5) % 13))) / 1000) * 100,
    }));
  await floor.call("POST /tournaments/{id}/chip-counts", { id, body: { counts } });
}
