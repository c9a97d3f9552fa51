import { expect, test } from "vitest";
import { buyIn, openTournament } from "#test/support/api.ts";
import { openLeague, playNight } from "#test/support/history.ts";
import { phoneOf } from "#test/support/portal.ts";
import { specs, startVenue } from "#test/support/venue.ts";
import { expectProblem, send } from "#test/support/wire.ts";

const ann = { name: "Ann" };
const nested = (depth) => `{"name":${"[".repeat(depth)}${"]".repeat(depth)}}`;
const withHeader = (name, value) => ({ json: ann, headers: { [name]: value } });
const settings = (settings) => ({ json: { settings } });

// prettier-ignore
const scenarios = [
  ["cut-off JSON", "POST /players", { body: '{"name":' }, 400, "malformed_json"],
  ["only spaces", "POST /players", { body: "  " }, 400, "malformed_json"],
  ["a prototype key", "POST /players", { body: '{"name":"Ann","__proto__":{}}' }, 400, "malformed_json"],
  ["Latin-1 text", "POST /players", { body: Buffer.from('{"name":"Søren"}', "latin1") }, 400, "malformed_text", /UTF-8/],
  ["an empty body", "POST /players", { body: "" }, 400, "invalid_request", /name: Must be filled in/],
  ["a list for a body", "POST /players", { json: [] }, 400, "invalid_request", /Must be an object/],
  ["an oversized body", "POST /players", { json: { name: "a".repeat(2 ** 20) } }, 413, "body_too_large", /1 MB/],
  ["a deep body", "POST /players", { body: nested(32) }, 400, "body_too_deep", /32/],
  ["a very deep body", "POST /players", { body: nested(200_000) }, 400, "body_too_deep"],
  ["a form", "POST /players", withHeader("content-type", "application/x-www-form-urlencoded"), 415, "unsupported_media_type"],
  ["a garbled content type", "POST /players", withHeader("content-type", ";;"), 415, "unsupported_media_type"],
  ["a foreign origin", "POST /players", withHeader("origin", "http://elsewhere.test"), 403, "foreign_origin"],
  ["another port's origin", "POST /players", withHeader("origin", "http://127.0.0.1:1"), 403, "foreign_origin"],
  ["an opaque origin", "POST /auth/login", withHeader("origin", "null"), 403, "foreign_origin"],
  ["a long key", "POST /players", withHeader("idempotency-key", "k".repeat(201)), 400, "invalid_idempotency_key"],
  ["oversized headers", "POST /players", withHeader("cookie", "c".repeat(17_000)), 431, "headers_too_large"],
  ["a garbled length", "POST /players", withHeader("content-length", "many"), 400, "malformed_request"],
  ["an unknown route", "GET /nothing", {}, 404, "route_not_found"],
  ["an unknown method", "PUT /health", {}, 404, "route_not_found"],
  ["a broken escape", "GET /players/%E0%A4%A", {}, 400, "malformed_url"],
  ["an unknown id", "GET /tournaments/none", {}, 404, "tournament_not_found"],
  ["a long id", `GET /players/${"x".repeat(5000)}`, {}, 404, "player_not_found"],
  ["an id that every object has", "POST /tournaments/{id}/actions/constructor/undo", {}, 404, "action_not_found"],
  ["a blank name", "POST /players", { json: { name: "   " } }, 400, "invalid_request", /name/],
  ["a long name", "POST /players", { json: { name: "a".repeat(81) } }, 400, "invalid_request", /80/],
  ["a name with controls", "POST /players", { json: { name: "A\u0000\u001b[2J\nB" } }, 400, "invalid_request", /one line/],
  ["half a character", "POST /players", { json: { name: "A\ud800" } }, 400, "invalid_request", /one line/],
  ["a bad email", "POST /players", { json: { ...ann, email: "ann" } }, 400, "invalid_request", /email/],
  ["an unknown player", "POST /tournaments/{id}/entries", { json: { playerId: "none" } }, 404, "player_not_found"],
  ["an unknown template", "POST /tournaments", { json: { ...ann, templateId: "none" } }, 404, "template_not_found"],
  ["no busts", "POST /tournaments/{id}/busts", { json: { busts: [] } }, 400, "invalid_request", /busts/],
  ["part of a cent", "PATCH /tournaments/{id}", settings({ buyIn: { amount: 10.5 } }), 400, "invalid_request", /buyIn.amount/],
  ["a price below zero", "PATCH /tournaments/{id}", settings({ buyIn: { amount: -1 } }), 400, "invalid_request", /buyIn.amount/],
  ["a vast price", "PATCH /tournaments/{id}", settings({ buyIn: { amount: 1e15 } }), 400, "invalid_request", /buyIn.amount/],
  ["a misspelt setting", "PATCH /tournaments/{id}", settings({ buyin: {} }), 400, "invalid_request", /buyin/],
  ["shares under the whole", "PATCH /tournaments/{id}", settings({ payouts: { basisPoints: [5000] } }), 400, "invalid_request", /basisPoints/],
  ["an unknown currency", "PATCH /venue", { json: { currency: "ZZZ" } }, 400, "invalid_request", /currency/],
  ["an unknown time zone", "PATCH /venue", { json: { timeZone: "Mars/Base" } }, 400, "invalid_request", /timeZone/],
  ["a short PIN", "POST /auth/login", { json: { operator: "Admin", pin: "1" } }, 400, "invalid_request", /4 to 6/],
  ["a bad time", "GET /audit?from=yesterday", {}, 400, "invalid_request", /from/],
];

test("bad input gets a problem that names the cause, and changes nothing", async () => {
  const { url, api, journalLength } = await startVenue();
  const { id } = await openTournament(api, { players: 2, start: true });
  const before = journalLength();
  for (const [name, route, request, status, code, detail] of scenarios) {
    const reply = await send(url, route.replace("{id}", id), { token: api.token, ...request });
    expect.soft([reply.status, reply.json.code], name).toEqual([status, code]);
    expectProblem(reply, status, code, detail);
    expect(journalLength(), name).toBe(before);
  }
});

test("every list takes a limit up to 1,000, and refuses bad paging", async () => {
  const { url, api, sql } = await startVenue();
  const { id, entries } = await openTournament(api, { players: 2 });
  const phone = await phoneOf({ url, api }, entries[0]);
  const { leagueId, seasonId } = await openLeague(api);
  await playNight(api, ["Player 1", "Player 2"], { leagueIds: [leagueId] });
  const flight = await openTournament(api, { players: 2, settings: { format: { kind: "multiFlight" } } });
  // Only a Core can deliver a series. This one shares the tournament's id.
  const terms = { name: "Coast", startsOn: "2026-01-01", endsOn: "2026-12-31", excludedIds: [], final: null };
  const rules = { formula: "1", total: { method: "sum" }, minNights: 0 };
  const qualifying = { overall: 9, perVenue: 0 };
  sql(
    "INSERT INTO series VALUES (?, ?, 'accepted', NULL)",
    id,
    JSON.stringify({ ...terms, rules, qualifying }),
  );
  for (const key of Object.keys(specs).filter((key) => specs[key].query?.shape.limit)) {
    const route = key
      .replace("{id}/days/{day}", `${flight.id}/days/1A`)
      .replace("players/{id}", `players/${entries[0].playerId}`)
      .replace("leagues/{id}", `leagues/${leagueId}`)
      .replace("seasons/{id}", `seasons/${seasonId}`)
      .replace("{id}", id)
      .replace("{entryId}", entries[0].id)
      .replace("{actionId}", entries[0].actionId)
      .replace("{playerId}", entries[0].playerId);
    const { token } = specs[key].role === "player" ? phone : api;
    const list = (query) => send(url, `${route}?${query}`, { token });
    const { json } = await list("limit=1000");
    expect(json.items, `${key}: ${json.detail}`).toBeDefined();
    const total = "total" in specs[key].reply.shape ? { total: json.items?.length } : {};
    expect(json, key).toEqual({ ...specs[key].reply.parse(json), nextCursor: null, ...total });

    const paged = [];
    for (let cursor = ""; cursor !== null;) {
      const { json: page } = await list(`limit=1${cursor && `&cursor=${cursor}`}`);
      paged.push(...page.items);
      cursor = page.nextCursor;
    }
    expect(paged, key).toEqual(json.items);

    for (const query of ["limit=0", "limit=1001", "limit=1.5", "limit=all", "limit=1&limit=2", "cursor=-1"])
      expectProblem(await list(query), 400, "invalid_request", /^(limit|cursor): /);
  }
});

test("text that means something elsewhere stays text", async () => {
  const { api } = await startVenue();
  const { id } = await openTournament(api);
  for (const name of [
    "<img src=x onerror=alert(1)>",
    "Robert'); DROP TABLE players;--",
    '100%_"\\',
    "$& {player} $1",
    "=SUM(A1)",
    "__proto__",
    "محمد 🂡 王",
  ]) {
    const { playerId } = await buyIn(api, id, name);
    expect(await api.all("GET /players", { query: { q: name } })).toMatchObject([{ id: playerId, name }]);
    const [latest] = await api.all("GET /tournaments/{id}/activity", { id });
    expect(latest.summary).toContain(name);
    await expect(api.call("POST /tournaments/{id}/entries", { id, body: { playerId } })).rejects.toThrow(
      name,
    );
  }
});

test("requests are served as programs really send them", async () => {
  const { url, api } = await startVenue();
  for (const request of [
    { body: '\ufeff{"name":"Ann"}' },
    withHeader("content-type", "Application/JSON; charset=UTF-8"),
    withHeader("transfer-encoding", "chunked"),
    withHeader("origin", url),
    withHeader("authorization", `bearer ${api.token}`),
    { json: ann, headers: { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" } },
  ]) {
    const reply = await send(url, "POST /players", { token: api.token, ...request });
    expect(reply, JSON.stringify(request)).toMatchObject({ status: 201, json: { ...ann, email: null } });
  }
});

test("a write with no fields takes {} or no body, of any content type", async () => {
  const { url, api } = await startVenue();
  const { id } = await openTournament(api, { players: 2, start: true });
  for (const request of [{}, { json: {} }, { body: "" }, { headers: { "content-type": "text/plain" } }]) {
    for (const [action, state] of Object.entries({ pause: "paused", resume: "running" })) {
      const reply = await send(url, `POST /tournaments/${id}/clock/${action}`, {
        token: api.token,
        ...request,
      });
      expect(reply).toMatchObject({ status: 200, json: { clock: { state } } });
    }
  }
});

test("a flood from one address is told to wait, and staff at that address are still served", async () => {
  const { url, api } = await startVenue({ requestsPerSecond: 3 });
  const replies = await Promise.all(Array.from({ length: 40 }, () => send(url, "GET /health")));
  const refused = replies.find(({ status }) => status !== 200);
  expectProblem(refused, 429, "too_many_requests");
  expect(refused.headers["retry-after"]).toBe("1");
  expect(await api.call("GET /auth/me")).toMatchObject({ name: "Admin" });
});
