import { expect, test } from "vitest";
import { bust, openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

test("the audit trail says who changed what, and each filter narrows it", async () => {
  const { api, addOperator, pass } = await startVenue();
  const flo = await addOperator("Flo", "floor");
  const { id } = await openTournament(api, { players: ["Ann"] });
  pass(60 * 60_000);
  const bo = await flo.call("POST /players", { body: { name: "Bo" } });
  pass(60 * 60_000);
  await api.call("PATCH /players/{id}", { id: bo.id, body: { name: "Bob" } });
  await flo.call("PATCH /tournaments/{id}", { id, body: { name: "Friday" } });

  const [renamed, changed, added] = ["Renamed to Friday", "Changed player Bob: name", "Added player Bo"];
  for (const [query, summaries] of [
    [{ kind: "player" }, [changed, added, "Added player Ann"]],
    [{ targetId: bo.id }, [changed, added]],
    [{ targetId: "%" }, []],
    [{ operatorId: flo.id }, [renamed, added, "Flo: logged in"]],
    [{ type: "renamed,changed" }, [renamed, changed]],
    [{ from: "2026-03-03T20:00:00Z" }, [renamed, changed]],
    [{ from: "2026-03-03T19:30:00+01:00", to: "2026-03-03T19:30:00Z" }, [added]],
    [{ kind: "tournament", operatorId: flo.id }, [renamed]],
  ]) {
    const rows = await api.all("GET /audit", { query });
    expect(
      rows.map((row) => row.summary),
      JSON.stringify(query),
    ).toEqual(summaries);
  }

  expect((await api.call("GET /audit")).items[1]).toMatchObject({
    at: "2026-03-03T20:00:00.000Z",
    operatorName: "Admin",
    device: expect.stringMatching(/^Program \w{4}$/),
    target: { kind: "player", id: bo.id, name: "Bob" },
    details: { before: { name: "Bo" }, after: { name: "Bob" } },
  });
});

test("a past action shows what it changed as things then stood, and not the time that passed", async () => {
  const { api, pass } = await startVenue();
  await api.call("PATCH /venue", { body: { currency: "EUR", locale: "en-GB" } });
  const settings = { buyIn: { amount: 3000, bounty: 1000 }, bounty: { kind: "fixed" } };
  const {
    id,
    entries: [ann, bo, cy],
  } = await openTournament(api, { players: ["Ann", "Bo", "Cy"], start: true, settings });
  pass(5 * 60_000);
  const hand = await bust(api, id, cy, ann);
  const jump = await api.call("POST /tournaments/{id}/clock/jump", { id, body: { level: 3 } });
  await bust(api, id, bo, ann);
  const differencesOf = async ({ actionId }) =>
    (await api.all("GET /tournaments/{id}/actions/{actionId}/differences", { id, actionId })).map(
      Object.values,
    );

  expect(await differencesOf(hand)).toEqual([
    ["Players in", "3", "2"],
    ["Ann: bounties won", null, "€10"],
    ["Ann: tab", null, "€10"],
    ["Cy: seat or place", `${cy.tableName}, seat ${cy.seat.number}`, "3rd"],
    ["Cy: bounty", "€10", null],
  ]);
  expect(await differencesOf(jump)).toEqual([
    ["Level", "1", "3"],
    ["Time left", "15:00", "20:00"],
  ]);
  for (const row of await api.all("GET /audit", { query: { kind: "tournament" } }))
    expect(await differencesOf(row), row.summary).not.toEqual([]);
  expect((await refusal(differencesOf({ actionId: "none" }))).status).toBe(404);
});
