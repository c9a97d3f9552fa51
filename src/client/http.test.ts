import { expect, onTestFinished, test, vi } from "vitest";
import { openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { createClient } from "./http.ts";

/** A phone whose requests arrive, and whose next `wifi.losses` replies do not. */
async function onBadWifi() {
  const { url, api } = await startVenue();
  const wifi = { losses: 0, keys: [], token: api.token };
  const phone = createClient({
    baseUrl: url,
    token: () => wifi.token,
    retryDelaysMs: [0, 0],
    async send(address, init) {
      wifi.keys.push(init.headers["idempotency-key"]);
      const response = await fetch(address, init);
      if (wifi.losses === 0) return response;
      wifi.losses--;
      throw new TypeError("fetch failed");
    },
  });
  return { api, wifi, phone, add: (name) => phone.call("POST /players", { body: { name } }) };
}

test("retries reuse the key, and the next write gets a new one", async () => {
  const { api, wifi, add } = await onBadWifi();
  wifi.losses = 2;
  await add("Ann");
  expect(await api.all("GET /players")).toHaveLength(1);
  await add("Ann");
  expect(await api.all("GET /players")).toHaveLength(2);
  expect(wifi.keys.map((key) => key === wifi.keys[0])).toEqual([true, true, true, false]);
});

test("tapping again after no answer does not do it twice, even with other work between", async () => {
  const { api, wifi, add } = await onBadWifi();
  wifi.losses = 3;
  expect(await refusal(add("Ann"))).toMatchObject({ status: 0, code: "unreachable" });
  await add("Bo");
  await add("Ann");
  expect(await api.all("GET /players")).toMatchObject([{ name: "Ann" }, { name: "Bo" }]);
});

function passing() {
  let nowMs = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  onTestFinished(() => clock.mockRestore());
  return (minutes) => (nowMs += minutes * 60_000);
}

test("the key outlasts a long outage, and is let go two minutes after the venue answers again", async () => {
  const { api, wifi, phone, add } = await onBadWifi();
  const pass = passing();
  wifi.losses = 6;
  await refusal(add("Ann"));
  await refusal(add("Bo"));
  pass(10);
  await phone.all("GET /players");
  pass(1);
  await add("Ann");
  pass(2);
  await add("Bo");
  expect((await api.all("GET /players")).map(({ name }) => name)).toEqual(["Ann", "Bo", "Bo"]);
});

test("the key outlasts a log-in that has ended", async () => {
  const { api, wifi, add } = await onBadWifi();
  wifi.losses = 3;
  await refusal(add("Ann"));
  wifi.token = "ended";
  expect(await refusal(add("Ann"))).toMatchObject({ code: "invalid_token" });
  wifi.token = api.token;
  await add("Ann");
  expect(await api.all("GET /players")).toHaveLength(1);
});

test("a changed second try is refused once if the first arrived, and goes through if that was refused", async () => {
  const { api, wifi, add } = await onBadWifi();
  wifi.losses = 6;
  const arrived = await add("An").catch((error) => error);
  const refused = await add("").catch((error) => error);
  expect((await refusal(arrived.tryAgain(() => add("Ann")))).detail).toContain("first try did arrive");
  await refused.tryAgain(() => add("Bo"));
  expect((await api.all("GET /players")).map(({ name }) => name)).toEqual(["An", "Bo"]);
  await arrived.tryAgain(() => add("Ann"));
  expect(await api.all("GET /players")).toHaveLength(3);
});

test("a pause after an unanswered pause and a resume does pause", async () => {
  const { api, wifi, phone } = await onBadWifi();
  const { id } = await openTournament(api, { players: 2, start: true });
  wifi.losses = 3;
  await refusal(phone.call("POST /tournaments/{id}/clock/pause", { id }));
  await phone.call("POST /tournaments/{id}/clock/resume", { id });
  await phone.call("POST /tournaments/{id}/clock/pause", { id });
  expect((await api.call("GET /tournaments/{id}", { id })).clock.state).toBe("paused");
});

test("a refusal is not retried", async () => {
  const { wifi, add } = await onBadWifi();
  expect(await refusal(add(""))).toMatchObject({ status: 400, errors: [{ path: "name" }] });
  expect(wifi.keys).toHaveLength(1);
});

test("all gathers every page of a long list", async () => {
  const { api, sql } = await startVenue();
  sql(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2001)
       INSERT INTO players (id, name, folded_name, custom_fields, card_code, is_listed, visits, created_at_ms)
    SELECT i, 'Player ' || i, 'player ' || i, '[]', i, 1, 0, 0 FROM n`);
  expect(new Set((await api.all("GET /players")).map(({ id }) => id)).size).toBe(2001);
});
