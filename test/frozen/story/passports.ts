import { vi } from "vitest";
import { whenSwept } from "../../support/erasure.ts";
import { withClocksPaused } from "./privacy.ts";

async function linkProfiles({ api, core }) {
  const add = async (name) => (await api.call("POST /players", { body: { name } })).id;
  const get = (id) => api.call("GET /players/{id}", { id });
  const [linked, unlinked, erased, spared] = [
    await add("Lin"),
    await add("Una"),
    await add("Eero"),
    await add("Eera"),
  ];
  await api.call("POST /players/{id}/merges", { id: erased, body: { duplicateId: spared } });
  await api.call("DELETE /players/{id}/merges/{duplicateId}", { id: erased, duplicateId: spared });

  for (const [id, name] of [
    [linked, "Lin Okafor"],
    [unlinked, "Una Brandt"],
  ]) {
    const both = { linkId: `link of ${id}`, nameChoice: "short" };
    const contacts = { email: "shared@example.com", phone: null };
    core.deliver("passport", id, { ...both, linkedAt: "2026-03-03T19:00:00.000Z", contacts });
    core.deliver("profile", id, { ...both, name, nickname: null, photoId: null });
  }
  core.deliver("erasure", erased, { playerIds: [erased, spared], spared: [] });
  // New keys bring a hello at once.
  await api.call("POST /core/keys/rotate");
  await vi.waitUntil(async () => (await get(erased)).isErased, { timeout: 30_000 });
  await api.call("DELETE /players/{id}/felt-profile", { id: unlinked });
  await withClocksPaused(api, () => whenSwept(api));
}

export const passports = [linkProfiles];
