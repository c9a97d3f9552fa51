import { expect, test } from "vitest";
import { sumOf } from "#domain/lists.ts";
import { bust, openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

async function bountyNight(bounty, amount) {
  const venue = await startVenue();
  const { api } = venue;
  const { id, entries } = await openTournament(api, {
    players: ["Ann", "Ben", "Cat", "Dan", "Eve"],
    start: true,
    settings: { buyIn: { amount: 30_000, bounty: amount }, bounty },
  });
  const standing = () => api.all("GET /tournaments/{id}/entries", { id });
  return {
    ...venue,
    id,
    entries,
    closeEntries: () => api.call("POST /tournaments/{id}/registration/close", { id }),
    figures: async (field) => (await standing()).map((entry) => entry[field]),
    async expectAllWon() {
      expect((await api.call("GET /tournaments/{id}", { id })).phase).toBe("completed");
      const all = await standing();
      expect([sumOf(all, (entry) => entry.bountyWon), sumOf(all, (entry) => entry.bounty)]).toEqual([
        5 * amount,
        0,
      ]);
    },
  };
}

test("a progressive night: an early undo turns paid cash into a debt, and a knockout is shared", async () => {
  const { api, id, entries, figures, closeEntries, expectAllWon } = await bountyNight(
    { kind: "progressive" },
    10_000,
  );
  const [ann, ben, cat, dan, eve] = entries;
  await closeEntries();
  const { actionId } = await bust(api, id, ann, ben);
  await api.call("POST /tournaments/{id}/payments", {
    id,
    body: { playerId: ben.playerId, direction: "payOut", amount: 5000 },
  });
  await bust(api, id, ben, cat);
  expect(await figures("bounty")).toEqual([0, 0, 17_500, 10_000, 10_000]);

  const { changes } = await api.call("GET /tournaments/{id}/actions/{actionId}/undo-preview", {
    id,
    actionId,
  });
  expect(changes.find(({ name }) => name === "Ben")).toMatchObject({
    before: { tab: 0 },
    after: { tab: -5000 },
  });
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  expect(await figures("bounty")).toEqual([10_000, 0, 15_000, 10_000, 10_000]);
  expect(await figures("bountyWon")).toEqual([0, 0, 5000, 0, 0]);
  expect(await figures("tab")).toEqual([0, -5000, 5000, 0, 0]);

  await bust(api, id, ann, eve, cat, dan);
  const [latest] = await api.all("GET /tournaments/{id}/busts", { id });
  expect(latest.busts).toMatchObject([
    {
      name: "Ann",
      place: 4,
      by: [
        { name: "Eve", cash: 1667, toHead: 1667 },
        { name: "Cat", cash: 1666, toHead: 1667 },
        { name: "Dan", cash: 1666, toHead: 1667 },
      ],
    },
  ]);

  // Nobody is named for Dan, so his 11,667 waits for the winner.
  await bust(api, id, dan);
  await bust(api, id, eve, cat);
  expect(await figures("bountyWon")).toEqual([0, 0, 46_667, 1666, 1667]);
  await expectAllWon();
});

test("a mystery night: started by hand, drawn once by a cashier, and emptied by the finish", async () => {
  const { api, id, entries, figures, closeEntries, expectAllWon, addOperator, restart } = await bountyNight(
    { kind: "mystery", envelopesFrom: "byHand" },
    10_000,
  );
  const [ann, ben, cat, dan, eve] = entries;
  const cashier = await addOperator("Cage", "cashier");
  const start = (who) => who.call("POST /tournaments/{id}/envelopes/start", { id });
  const open = (entry) =>
    cashier.call("POST /tournaments/{id}/envelopes/{entryId}/open", { id, entryId: entry.id });
  const drum = () => api.call("GET /tournaments/{id}/envelopes", { id });
  const inside = ({ sealed }) => [
    sumOf(sealed, (tier) => tier.count),
    sumOf(sealed, (tier) => tier.count * tier.amount),
  ];

  await bust(api, id, ann, ben);
  expect((await refusal(start(api))).code).toBe("registration_open");
  await closeEntries();
  expect((await refusal(start(cashier))).status).toBe(403);
  expect(inside(await start(api))).toEqual([4, 50_000]);
  expect((await refusal(open(ann))).code).toBe("no_envelope");

  await bust(api, id, ben, cat, dan);
  expect((await drum()).due).toMatchObject([{ name: "Ben", by: [{ name: "Cat" }, { name: "Dan" }] }]);
  const { amount, shares } = await open(ben);
  const halves = [Math.ceil(amount / 2), Math.floor(amount / 2)];
  expect(shares).toMatchObject([
    { name: "Cat", amount: halves[0] },
    { name: "Dan", amount: halves[1] },
  ]);
  expect(await figures("bountyWon")).toEqual([0, 0, ...halves, 0]);
  await restart();
  expect((await refusal(open(ben))).code).toBe("envelope_opened");
  expect(inside(await drum())).toEqual([3, 50_000 - amount]);

  await bust(api, id, cat, eve);
  await bust(api, id, dan, eve);
  expect(await drum()).toMatchObject({ sealed: [], due: [] });
  await expectAllWon();
});
