import { expect, onTestFinished, test } from "vitest";
import { ADMIN_PIN, buyIn, openTournament } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually } from "#test/support/wire.ts";
import { ApiError, createClient } from "./index.ts";

async function connected(role = "floor") {
  const venue = await startVenue();
  const { id: tokenId, secret } = await venue.api.call("POST /api-tokens", { body: { name: "Kiosk", role } });
  const refused = [];
  const onRefused = (refusal) => refused.push(refusal);
  return {
    ...venue,
    tokenId,
    refused,
    felt: createClient({ url: venue.url, token: `${secret}\n`, onRefused }),
  };
}

function listened(store) {
  onTestFinished(store.subscribe(() => undefined));
  return store;
}

const comesTo = (store, value) => eventually(() => expect(store.get()).toMatchObject(value));

test("a night is made, joined, started and played through calls, and the stores follow all of it", async () => {
  const { felt, pass } = await connected();
  const [{ id: templateId }] = await felt.all("GET /tournament-templates");
  const settings = {
    levels: [
      { smallBlind: 25, bigBlind: 50, durationSeconds: 600 },
      { levelType: "break", durationSeconds: 900 },
      { smallBlind: 50, bigBlind: 100, ante: 10, durationSeconds: 600 },
    ],
    lateRegistration: { untilLevel: 1 },
    rebuy: { max: 1, amount: 1000, chips: 5000 },
    addOn: { max: 1, amount: 500, chips: 5000, afterLevel: 1 },
  };
  const { id } = await felt.call("POST /tournaments", { body: { name: "Friday", templateId, settings } });
  const post = (path, request) => felt.call(`POST /tournaments/{id}/${path}`, { id, ...request });
  const tournament = listened(felt.tournament(id));
  const entries = listened(felt.list("GET /tournaments/{id}/entries", { id }));
  const tables = listened(felt.list("GET /tournaments/{id}/tables", { id }));
  await comesTo(listened(felt.view("tournaments/{id}/settings", { id })), settings);

  const [ann, bo] = [await buyIn(felt, id, "Ann"), await buyIn(felt, id, "Bo")];
  await post("start");
  await post("rebuys", { body: { entryId: ann.id } });
  await comesTo(tournament, {
    ...{ id, name: "Friday", phase: "late-registration", prizePool: 5000, remaining: 2 },
    ...{ blinds: { bigBlind: 50 }, nextBlinds: { ante: 10 }, breakRemainingMs: null },
    ...{ rebuys: { isOpen: true }, addOns: { isOpen: false }, levels: settings.levels },
  });
  await comesTo(tables, [{ seats: 9, button: expect.any(Number) }]);

  pass(660_000);
  await post("add-ons", { body: { entryId: bo.id } });
  await post("clock/pause");
  await comesTo(tournament, {
    ...{ phase: "break", breakRemainingMs: 840_000, blinds: { bigBlind: 100 }, addOns: { isOpen: true } },
    clock: { state: "paused", position: 1, remainingMs: 840_000 },
  });

  await post("clock/next");
  await post("busts", { body: { busts: [{ entryId: bo.id, by: [ann.id] }] } });
  await comesTo(tournament, { phase: "completed", clock: { level: 2 }, nextBlinds: null });
  await comesTo(entries, [
    { name: "Ann", rebuys: 1, prize: 5500 },
    { name: "Bo", addOns: 1, status: "busted" },
  ]);
});

test("while the venue is down the clock counts on into the next level, and lists catch up afterwards", async () => {
  const { felt, api, restart } = await connected();
  const levels = [50, 100].map((bigBlind) => ({ bigBlind, durationSeconds: 2 }));
  const { id } = await openTournament(api, { players: 2, start: true, settings: { levels } });
  const [tournament, isOnline] = [felt.tournament(id), felt.isOnline].map(listened);
  const entries = listened(felt.list("GET /tournaments/{id}/entries", { id }));
  await comesTo(tournament, { clock: { level: 1 } });
  await comesTo(entries, { length: 2 });
  await restart(async () => {
    await comesTo(tournament, { clock: { level: 2 }, blinds: { bigBlind: 100 } });
    await eventually(() => expect(isOnline.get()).toBe(false));
    expect(entries.get()).toHaveLength(2);
  });
  await buyIn(api, id, "Cy");
  await comesTo(entries, { length: 3 });
  await eventually(() => expect(isOnline.get()).toBe(true));
});

test("a refused store says so once and spares the others, and a log-in starts it again", async () => {
  const { url, api } = await startVenue();
  const { id } = await openTournament(api);
  const refused = [];
  const felt = createClient({ url: `${url}/api/v1/`, onRefused: (refusal) => refused.push(refusal) });
  const [floor, open] = [
    felt.view("tournaments/{id}/floor", { id }),
    felt.tournament(id),
    felt.tournament("none"),
  ].map(listened);
  await buyIn(api, id, "Ann");
  await comesTo(open, { entries: 1 });
  await buyIn(api, id, "Bo");
  await comesTo(open, { entries: 2 });
  expect(refused.toSorted((a, b) => a.code.localeCompare(b.code))).toEqual([
    { code: "token_required", store: `tournaments/${id}/floor` },
    { code: "topic_not_found", store: "tournament none" },
  ]);
  await felt.logIn("Admin", ADMIN_PIN);
  await comesTo(floor, { money: { sales: 4000 } });
});

test("the same arguments give the same store, which forgets its value when nobody listens", async () => {
  const { felt } = await connected();
  const route = "GET /tournaments/{id}/entries";
  expect(felt.tournament("a")).toBe(felt.tournament("a"));
  expect(felt.list(route, { id: "a" })).toBe(felt.list(route, { id: "a" }));
  expect(felt.list(route, { id: "a" })).not.toBe(felt.list(route, { id: "a", query: { status: "active" } }));
  for (let round = 0; round < 2; round++) {
    const stop = felt.view("venue").subscribe(() => undefined);
    await comesTo(felt.view("venue"), { currency: { code: "EUR" } });
    stop();
    expect(felt.view("venue").get()).toBeUndefined();
  }
});

test("a refusal is an ApiError, a file is a Blob, and a wrong address is told at once", async () => {
  const { felt, api } = await connected("admin");
  const error = await felt.call("POST /players", { body: { name: "" } }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject({
    code: "invalid_request",
    problem: { status: 400, errors: [{ path: "name" }] },
  });
  const { id } = await openTournament(api, { players: ["Ann"] });
  const file = await felt.download("GET /tournaments/{id}/export", { id, query: { format: "csv" } });
  expect(await file.text()).toContain("Ann");
  for (const url of [undefined, "", "localhost:8080"])
    expect(() => createClient({ url })).toThrow("url must be");
});
