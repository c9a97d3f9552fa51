import { vi } from "vitest";
import { mark, playerNamed, standardId } from "../../support/series.ts";

const [COAST, HILLS, FINAL, NEWCOMER] = ["c0a5", "4111", "f1a1", "e3e3"].map(
  (end) => `00000000-0000-4000-8000-00000000${end}`,
);

const TERMS = {
  ...{ name: "Coast Series", startsOn: "2025-09-01", endsOn: "2026-03-31", excludedIds: [], final: null },
  rules: { formula: "n - r + 1", total: { method: "best", count: 5 }, minNights: 2 },
  qualifying: { overall: 2, perVenue: 0 },
};

async function hostSeries({ api, core }) {
  const id = COAST;
  async function deliver(key, body, isSo) {
    core.deliver("series", key, body);
    await api.call("POST /core/keys/rotate");
    await vi.waitUntil(
      async () => isSo((await api.all("GET /series")).find((each) => each.id === key)),
      30_000,
    );
  }

  await deliver(HILLS, { ...TERMS, name: "Hills Series" }, Boolean);
  await api.call("PUT /series/{id}/answer", { id: HILLS, body: { answer: "declined" } });
  await deliver(HILLS, null, (series) => !series);
  await deliver(id, TERMS, Boolean);
  await api.call("PUT /series/{id}/answer", { id, body: { answer: "accepted" } });
  const [first, second] = await api.all("GET /series/{id}/nights", { id });
  for (const night of [first, second]) await mark(api, id, night.id);
  await mark(api, id, second.id, false);

  const { id: playerId } = await playerNamed(api, "Finn Finalist");
  const final = {
    ...{ id: FINAL, venueName: "The Anchor", date: "2026-04-04", time: "18:00", hasStarted: false },
    own: [{ playerId, rank: 1, alias: null }],
    finalists: [
      { playerId, isNewcomer: false, name: null, rank: 1, venueName: "The Anchor" },
      { playerId: NEWCOMER, isNewcomer: true, name: "Vera V.", rank: 2, venueName: "The Bell" },
    ],
  };
  await deliver(id, { ...TERMS, final }, (series) => series.final);
  await api.call("POST /series/{id}/final/decline", { id });
  await api.call("POST /series/{id}/final/take-up", { id, body: { templateId: await standardId(api) } });
}

export const series = [hostSeries];
