import { expect, test } from "vitest";
import { openTournament } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const expand = (api, { id }) => api.call("GET /tournament-templates/{id}/expanded", { id });
const settingsOf = async (api, id) => (await api.call("GET /tournaments/{id}", { id })).settings;
const saveAs = (api, id, name) => api.call("POST /tournaments/{id}/save-as-template", { id, body: { name } });

test("a template expands to its blocks, and to settings that round to the venue's cash unit", async () => {
  const { api } = await startVenue();
  await api.call("PATCH /venue", { body: { cashUnit: 500 } });
  for (const template of await api.all("GET /tournament-templates")) {
    const expanded = await expand(api, template);
    expect(expanded).toMatchObject(template);
    expect(expanded.blindStructure).toEqual(
      await api.call("GET /blind-structures/{id}", { id: template.blindStructureId }),
    );
    expect(expanded.settings).toMatchObject({
      gameType: expanded.blindStructure.gameTypeDefault,
      denominations: expanded.chipSet.denominations,
      buyIn: expanded.buyinConfig.buyIn,
      payouts: { roundingUnit: 500, brackets: expanded.payoutStructure.brackets },
    });
    const players = template.format.kind === "sitAndGo" ? template.maxPlayers : template.minPlayers;
    const { id } = await openTournament(api, { templateId: template.id, players, start: true });
    expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({
      prizePool: players * (template.buyInAmount - expanded.settings.buyIn.bounty),
      chipsInPlay: players * template.startingChips,
    });
  }
});

test("a running tournament saved as a template shares the blocks that it left unchanged", async () => {
  const { api } = await startVenue();
  const [standard] = await api.all("GET /tournament-templates");
  const { id } = await openTournament(api, {
    players: 2,
    start: true,
    settings: { buyIn: { amount: 3000 } },
  });
  await api.call("PATCH /tournaments/{id}", {
    id,
    body: { settings: { maxPlayers: 18, payouts: { basisPoints: [10_000] } } },
  });

  const saved = await saveAs(api, id, "Tuesdays");
  expect(saved).toMatchObject({
    name: "Tuesdays",
    maxPlayers: 18,
    buyInAmount: 3000,
    chipSet: standard.chipSet,
    blindStructure: standard.blindStructure,
    buyinConfig: { name: "Tuesdays", isBuiltin: false },
    payoutStructure: { name: "Tuesdays", isBuiltin: false },
  });
  expect((await expand(api, saved)).settings).toEqual(await settingsOf(api, id));
  expect(await saveAs(api, id, "Again")).toMatchObject({
    buyinConfig: saved.buyinConfig,
    payoutStructure: saved.payoutStructure,
  });
});

test("a tournament keeps its copy when its blocks change", async () => {
  const { api } = await startVenue();
  const [standard] = await api.all("GET /tournament-templates");
  const block = await api.call("POST /buyin-configs/{id}/duplicate", { id: standard.buyinConfigId });
  const template = await api.call("POST /tournament-templates", {
    body: { ...standard, name: "Ours", buyinConfigId: block.id },
  });
  const { id } = await openTournament(api, { templateId: template.id });
  expect((await saveAs(api, id, "Same")).buyinConfigId).toBe(block.id);

  await api.call("PUT /buyin-configs/{id}", {
    id: block.id,
    body: { ...block, buyIn: { amount: 9900, chips: 100 } },
  });
  expect((await expand(api, template)).buyInAmount).toBe(9900);
  expect((await settingsOf(api, id)).buyIn.amount).toBe(2000);
});
