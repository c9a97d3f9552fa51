import { expect, test } from "vitest";
import { bust, buyIn, openTournament, refusal, tablesOf } from "../support/api.ts";
import { fakeMachine } from "../support/machine.ts";
import { spawnFelt } from "../support/process.ts";
import { scratchFolder, startVenue } from "../support/venue.ts";
import { startCore, synced } from "./support/core.ts";
import { backupOf, linkOf, restore, restoreInto, syncCheckOf } from "./support/link.ts";

const seatless = ({ summary }) => summary.replace(/seat \d+/, "seat N");
const leftBehind = ({ api }, query) => api.all("GET /core/superseded", { query });

test("what a restore left behind is told so that it can be done again", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  const { api } = leaf;
  await api.call("PATCH /venue", { body: { currency: "EUR", locale: "en-GB" } });
  const settings = { buyIn: { amount: 2500, rake: [] } };
  const night = { players: ["Ann", "Bo"], tables: tablesOf(1), settings, start: true };
  const { id, entries } = await openTournament(api, night);
  const cy = await api.call("POST /players", { body: { name: "Cy" } });
  const backup = await backupOf(leaf);

  await api.call("POST /tournaments/{id}/entries", { id, body: { playerId: cy.id, tender: "card" } });
  const newcomer = await buyIn(api, id, "Dagny");
  await bust(api, id, entries[0], newcomer);
  const later = { name: "Late game", tables: [{ name: "Corner", seats: 6 }], settings };
  const { id: laterId } = await openTournament(api, later);
  await api.call("POST /tournaments/{id}/entries", { id: laterId, body: { playerId: newcomer.playerId } });
  leaf.sql(`
    INSERT INTO journal (epoch, event_id, stream, type, schema_version, command_id, at_ms, payload)
    SELECT epoch, 'of-a-later-felt', 'player:none', 'changed', 99, 'none', at_ms, '{}' FROM journal
    ORDER BY position DESC LIMIT 1`);
  await expect.poll(async () => (await synced(api)).parked).toBe(1);
  expect((await syncCheckOf(leaf)).advice).toEqual([expect.stringContaining("until it is upgraded")]);
  await restore(leaf, backup);
  await expect.poll(async () => (await synced(api)).hasUnreviewed).toBe(true);

  const sales = await leftBehind(leaf, { only: "money" });
  expect(sales.map((row) => [row.about, row.operatorName, seatless(row)])).toEqual([
    ["Tuesday", "Admin", "Cy bought in for €25: Table 1, seat N (card)"],
    ["Tuesday", "Admin", "New player 1 bought in for €25: Table 1, seat N (cash)"],
    ["Late game", "Admin", "New player 1 bought in for €25: Corner, seat N (cash)"],
  ]);
  const all = await leftBehind(leaf, { limit: 3 });
  expect(all.map(seatless)).toEqual(
    expect.arrayContaining([
      "Added New player 1",
      "Ann busted, knocked out by New player 1",
      "Created Late game",
      "Something that this Felt cannot put in words (player: changed)",
    ]),
  );
  const { superseded: count } = await linkOf(leaf);
  expect(all).toHaveLength(count);

  expect((await syncCheckOf(leaf)).state).toBe("warning");
  await api.call("POST /core/superseded/review", { body: { count } });
  expect((await syncCheckOf(leaf)).state).toBe("ok");
});

test("a backup restored on another box takes over, and the first may take over again", async () => {
  const core = await startCore();
  const first = await core.addVenue("The Anchor");
  const backup = await backupOf(first);

  // Checking a backup or a folder that holds keys calls nobody.
  const box = { dataDir: scratchFolder(), machine: fakeMachine({ seed: 2 }) };
  await restoreInto(box, backup);
  expect((await spawnFelt(["verify"], { DATA_DIR: box.dataDir }).exited).code).toBe(0);
  expect(await core.sql("SELECT count(*) FROM epochs")).toEqual([{ count: 1 }]);

  const second = await startVenue(box);
  await second.api.call("POST /players", { body: { name: "On the second" } });
  await synced(second.api);
  await expect.poll(async () => (await linkOf(first)).state).toBe("fenced");
  expect((await syncCheckOf(first)).state).toBe("fault");
  expect((await refusal(first.api.call("POST /core/keys/rotate"))).code).toBe("fenced");
  const { id } = await first.api.call("POST /players", { body: { name: "On the first" } });

  await first.api.call("POST /core/take-over");
  await synced(first.api);
  await expect.poll(async () => (await linkOf(second)).state).toBe("fenced");
  expect(await core.sql("SELECT id FROM records WHERE kind = 'player'")).toEqual([{ id }]);
  await first.api.call("POST /core/take-over");
  expect(await first.api.all("GET /audit", { query: { kind: "link", type: "tookOver" } })).toMatchObject([
    { summary: "Made this box the one that counts at Core" },
  ]);

  // They share their keys, which a box that no longer counts must not end.
  await second.api.call("POST /core/leave");
  await first.api.call("POST /core/keys/rotate");
  await synced(first.api);
  expect(core.errors).toEqual([]);
});
