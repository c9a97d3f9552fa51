import type { Scene } from "./scene.ts";

/** The welcome's line for a regular with a record, who is seated tonight if any is. */
export async function claimablePlayer({ desk, players }: Scene): Promise<string> {
  const regulars = await Promise.all(
    players.slice(0, 14).map(({ id }) => desk.call("GET /players/{id}", { id })),
  );
  const seated = new Set<string>();
  const tournaments = await desk.all("GET /tournaments");
  for (const { id } of tournaments.filter(({ stage }) => stage === "playing"))
    for (const { playerId, seat } of await desk.all("GET /tournaments/{id}/entries", { id }))
      if (seat) seated.add(playerId);
  const [player] = regulars.sort(
    (a, b) => Number(seated.has(b.id)) - Number(seated.has(a.id)) || b.visits - a.visits,
  );
  if (!player) throw new Error("The demo has no players");
  const { pin } = await desk.call("GET /players/{id}/claim", { id: player.id });
  return `Player   ${player.name} with PIN ${pin ?? ""}, under Me on a phone`;
}
