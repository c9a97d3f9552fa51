import type { Scene } from "./scene.ts";
import { DAY_MS } from "./timeline.ts";

/** A merge that was made, two that are waiting, a barred player, and names in other scripts to search for. */
export async function tidyDirectory({
  desk,
  director,
  players: [soren, amara],
  timeline,
}: Scene): Promise<void> {
  if (!soren || !amara) return;
  for (const name of ["山田太郎", "김민준", "Ольга Ветрова", "Νίκος Αλεξίου", "ليلى الخطيب", "Markus Bell"])
    await desk.call("POST /players", { body: { name } });

  const contact = { email: "amara@example.com", phone: "+44 7700 900123" };
  await desk.call("PATCH /players/{id}", { id: amara.id, body: { nickname: "Ace", ...contact } });
  await desk.call("POST /players", { body: { name: "A. Okonkwo", phone: "07700 900123" } });

  const twin = await desk.call("POST /players", {
    body: { name: "Soeren Vestergard", phone: "20 12 34 56" },
  });
  await desk.call("POST /players/{id}/merges", { id: soren.id, body: { duplicateId: twin.id } });

  const { id } = await desk.call("POST /players", { body: { name: "Victor Crane" } });
  const until = new Date(timeline.machine.wallMs() + 40 * DAY_MS).toISOString();
  await director.call("PUT /players/{id}/bar", { id, body: { reason: "Abuse of a dealer", until } });
}
