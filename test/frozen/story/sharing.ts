import { vi } from "vitest";
import { ownLeague } from "../../core/support/offers.ts";

async function shareLeagues({ api, core }) {
  const own = await ownLeague(api, "Offered league");
  await api.call("PUT /sharing/offers/{id}", { id: own.id, body: { kind: "league" } });

  for (const name of ["Shared league", "Once shared league"]) {
    const content = { league: { name }, seasons: [{ id: "spring", name: "Spring", startsOn: "2026-01-01" }] };
    const offer = { kind: "league", name, currency: null, imageIds: [], content };
    core.deliver("shared", `bell:${name}`, {
      sourceId: "bell",
      id: name,
      from: "The Bell",
      version: "1",
      offer,
    });
  }
  core.deliver("shared", "bell:Once shared league", null);
  // New keys bring a hello at once.
  await api.call("POST /core/keys/rotate");
  const isStopped = async () =>
    (await api.all("GET /audit", { query: { kind: "shared-copy", type: "deleted" } })).length > 0;
  await vi.waitUntil(isStopped, { timeout: 30_000 });
}

export const sharing = [shareLeagues];
