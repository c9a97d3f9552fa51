import { expect, test } from "vitest";
import { bust, openTournament } from "../support/api.ts";
import { startCore, synced } from "./support/core.ts";

test("a venue enrols, and Core comes to hold its journal, its players and its finished night", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  const { id, entries } = await openTournament(leaf.api, { players: ["Ann", "Bo"], start: true });
  await leaf.api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(leaf.api, id, entries[1], entries[0]);
  await synced(leaf.api);

  expect(await core.sql("SELECT event_id FROM events ORDER BY position")).toEqual(
    leaf.sql("SELECT event_id AS eventId FROM journal ORDER BY position"),
  );
  const results = await leaf.api.all("GET /tournaments/{id}/results", { id });
  expect(await core.sql("SELECT player_id, place, prize FROM night_results ORDER BY place")).toEqual(
    results.map(({ playerId, place, prize }) => ({ playerId, place, prize })),
  );
  const players = await core.platform.db.asVenue(leaf.id, (tx) => core.records.list(tx, leaf.id, "player"));
  expect([...players.values()].map(({ name }) => name).sort()).toEqual(["Ann", "Bo"]);

  const heard = [];
  leaf.link().receive("erasure", (_, { key }) => heard.push(key));
  await core.platform.db.asVenue(leaf.id, (tx) => core.deliveries.send(tx, leaf.id, "erasure", "nobody", {}));
  await expect.poll(() => heard).toEqual(["nobody"]);
  expect(core.errors).toEqual([]);
});
