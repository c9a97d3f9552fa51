import { expect, onTestFinished, test } from "vitest";
import { createClient } from "#client/http.ts";
import { ADMIN_PIN, logIn, refusal } from "#test/support/api.ts";
import { listen } from "#test/support/http-server.ts";
import { CLIENT, FORGERIES, signOn, startProvider } from "#test/support/provider.ts";
import { startVenue } from "#test/support/venue.ts";
import { openSocket } from "#test/support/wire.ts";

const groups = [
  { group: "owners", role: "admin" },
  { group: "floor", role: "floor" },
];

async function venueWithProvider({ settings, ...options } = {}) {
  const venue = await startVenue();
  const people = {
    ann: { name: "Ann Owner", groups: ["floor", "owners"] },
    flo: { name: "Flo", groups: ["floor"] },
    guest: { name: "Guest", groups: ["Owners", "bar"] },
  };
  const provider = await startProvider({ redirectUris: [`${venue.url}/signed-on`], people, ...options });
  onTestFinished(provider.close);
  const body = { name: "Authentik", issuer: provider.issuer, ...CLIENT, groups, ...settings };
  const set = (more) => venue.api.call("PUT /sign-on", { body: { ...body, ...more } });
  await set();
  const stranger = createClient({ baseUrl: venue.url });
  async function enter(account, form) {
    const { token, operator } = await signOn(stranger, provider, { account, ...form });
    return { ...createClient({ baseUrl: venue.url, token: () => token }), token, operator };
  }
  return { ...venue, provider, people, stranger, enter, set };
}

const isOut = async (client) =>
  expect(await refusal(client.call("GET /auth/me"))).toMatchObject({ status: 401 });

test.each([
  ["in the token", {}],
  ["at the userinfo endpoint", { hasBareTokens: true }],
  ["for a public client", { isPublic: true, settings: { clientSecret: null } }],
])("groups %s give the highest role, and no group gives none", async (_, options) => {
  const { enter, api, url } = await venueWithProvider(options);
  const ann = await enter("ann");
  expect(await ann.call("GET /auth/me")).toMatchObject({ name: "Ann Owner", role: "admin", hasPin: false });
  expect((await enter("flo")).operator.role).toBe("floor");
  expect(await refusal(enter("guest"))).toMatchObject({ status: 403, code: "no_role" });
  expect((await enter("ann")).operator.id).toBe(ann.operator.id);
  expect(await api.all("GET /operators")).toHaveLength(3);
  expect((await api.all("GET /auth/operators")).map(({ name }) => name)).toEqual(["Admin"]);
  expect(await refusal(logIn(url, "Ann Owner", "0000"))).toMatchObject({ code: "wrong_pin" });
});

test("a token with a wrong issuer, audience, nonce, expiry or signature lets nobody in", async () => {
  const { enter, provider, journalLength } = await venueWithProvider();
  const before = journalLength();
  for (const [what, forgery, sentence] of FORGERIES) {
    provider.forgery = forgery;
    const { code, detail } = await refusal(enter("ann"));
    expect([code, detail], what).toEqual(["sign_on_failed", expect.stringMatching(sentence)]);
  }
  expect(journalLength()).toBe(before);
  provider.forgery = {};
  expect((await enter("ann")).operator.role).toBe("admin");
});

test("an answer works once, and only with the ticket of the browser that asked for it", async () => {
  const { stranger, provider, enter } = await venueWithProvider();
  const [own, other] = [
    await stranger.call("POST /auth/sign-on/start"),
    await stranger.call("POST /auth/sign-on/start"),
  ];
  expect(new URL(own.url).searchParams.get("code_challenge_method")).toBe("S256");
  const query = await provider.visit(own.url, { account: "ann" });
  const finish = (body) =>
    stranger.call("POST /auth/sign-on/finish", { body: { query, ticket: own.ticket, ...body } });
  const stolen = new URLSearchParams(query);
  stolen.set("state", new URL(other.url).searchParams.get("state"));
  for (const [body, sentence] of [
    [{ ticket: other.ticket }, /belongs to another sign-on/],
    [{ ticket: "made.up" }, /began elsewhere/],
    [{ query: query.replace("iss=http", "iss=https") }, /another issuer/],
    [{ query: "" }, /could not accept/],
    // With the code of someone else, the state fits, but the proof of PKCE does not.
    [{ ticket: other.ticket, query: String(stolen) }, /used or too old/],
  ])
    expect((await refusal(finish(body))).detail).toMatch(sentence);

  const again = await stranger.call("POST /auth/sign-on/start");
  const body = { ticket: again.ticket, query: await provider.visit(again.url, { account: "ann" }) };
  await finish(body);
  expect((await refusal(finish(body))).detail).toMatch(/used or too old/);
  expect((await refusal(enter("ann", { cancel: 1 }))).detail).toMatch(/turned back/);
});

test("a role follows the groups at each sign-on, and a session lasts a day", async () => {
  const { enter, people, pass, api, url } = await venueWithProvider();
  const first = await enter("ann");
  people.ann.groups = ["floor"];
  await enter("ann");
  expect(await first.call("GET /auth/me")).toMatchObject({ role: "floor" });
  const live = await openSocket(url);
  live.say({ type: "auth", token: first.token });
  await live.caughtUp();
  people.ann.groups = [];
  await refusal(enter("ann"));
  await isOut(first);
  expect(await live.closed).toBe(4401);

  const flo = await enter("flo");
  pass(86_399_000);
  await flo.call("GET /auth/me");
  pass(1000);
  await isOut(flo);
  await api.call("PATCH /operators/{id}", { id: flo.operator.id, body: { isDisabled: true } });
  expect(await refusal(enter("flo"))).toMatchObject({ code: "operator_disabled" });
});

test("a name takes over nobody; an operator links their own account, and an admin unlinks it", async () => {
  const { enter, provider, people, addOperator, api, url } = await venueWithProvider();
  people.flo.name = "admin";
  const namesake = await enter("flo");
  expect(namesake.operator).toMatchObject({ name: "admin 2", role: "floor" });

  const link = (client, account, pin = "1357") => signOn(client, provider, { account }, { pin });
  const cas = await addOperator("Cas", "cashier");
  expect(await refusal(link(cas, "flo"))).toMatchObject({ code: "account_taken" });
  await api.call("PATCH /operators/{id}", { id: namesake.operator.id, body: { hasAccount: false } });
  await isOut(namesake);
  expect(await refusal(link(api, "flo", ADMIN_PIN))).toMatchObject({ code: "last_admin" });
  expect(await refusal(link(cas, "flo", "0000"))).toMatchObject({ errors: [{ path: "pin" }] });
  await link(cas, "flo");
  expect(await refusal(link(cas, "ann"))).toMatchObject({ code: "account_taken" });
  expect((await enter("flo")).operator).toMatchObject({
    id: cas.id,
    name: "Cas",
    role: "floor",
    hasPin: true,
  });

  const leaving = await logIn(url, "Cas", "1357");
  const { url: away, ticket } = await leaving.call("POST /auth/sign-on/link", { body: { pin: "1357" } });
  await leaving.call("POST /auth/logout");
  const body = { ticket, query: await provider.visit(away, { account: "ann" }) };
  expect(await refusal(leaving.call("POST /auth/sign-on/finish", { body }))).toMatchObject({ status: 401 });
});

test("with the provider away, PINs and open sessions go on, and one admin always has a PIN", async () => {
  const { enter, provider, url, api, set } = await venueWithProvider();
  const ann = await enter("ann");
  provider.isDown = true;
  expect(await refusal(enter("flo"))).toMatchObject({ code: "provider_unreachable" });
  const { id } = await (await logIn(url)).call("GET /auth/me");
  const disabling = ann.call("PATCH /operators/{id}", { id, body: { isDisabled: true } });
  expect(await refusal(disabling)).toMatchObject({ code: "last_admin" });
  await set({ needsSecondFactor: true });
  await isOut(ann);

  provider.isDown = false;
  expect(await refusal(enter("ann"))).toMatchObject({ code: "second_factor_required" });
  const withCode = await enter("ann", { otp: 1 });
  await api.call("DELETE /sign-on");
  await isOut(withCode);
  expect(await refusal(enter("ann"))).toMatchObject({ code: "no_sign_on" });
});

test("a bad issuer is refused and changes nothing, and the secret is never told, journalled or sent elsewhere", async () => {
  const { api, set, provider, enter, sql } = await venueWithProvider();
  const other = await listen();
  onTestFinished(other.close);
  const saved = await api.call("GET /sign-on");
  const json = (body) => (_, response) =>
    response.writeHead(200, { "content-type": "application/json" }).end(body);
  for (const [issuer, answer, sentence] of [
    ["auth.example.com", null, /starts with https/],
    ["http://auth.example.com", null, /starts with https/],
    [`${provider.issuer}/.well-known/openid-configuration`, null, /the issuer itself/],
    [`${provider.issuer}/nothing`, null, /no OpenID settings/],
    [other.url, json(JSON.stringify({ issuer: provider.issuer })), /another address/],
    [other.url, json("{"), /not what OpenID Connect asks for/],
    [other.url, json(`"${"x".repeat(2 ** 20)}"`), /limit of 1 MB/],
    [other.url, (_, response) => response.writeHead(502).end(), /fault of its own/],
  ]) {
    other.answer = answer;
    const { errors } = await refusal(set({ issuer }));
    expect(errors).toEqual([{ path: "issuer", message: expect.stringMatching(sentence) }]);
  }
  expect(await api.call("GET /sign-on")).toEqual(saved);

  await set({ clientSecret: undefined });
  await enter("ann");
  await set({ clientSecret: "zzq-wrong" });
  expect((await refusal(enter("ann"))).detail).toMatch(/client ID and secret/);
  other.answer = json(JSON.stringify({ issuer: other.url }));
  expect((await set({ issuer: other.url, clientSecret: undefined })).provider.hasSecret).toBe(false);

  const audit = await api.all("GET /audit");
  expect(audit.map(({ summary }) => summary)).toEqual(
    expect.arrayContaining([
      "Authentik: secret changed",
      "Ann Owner: signed on",
      "Added sign-on provider Authentik",
    ]),
  );
  const kept = [
    saved,
    audit,
    other.requests,
    sql("SELECT * FROM journal"),
    sql("SELECT * FROM saved_replies"),
  ];
  expect(JSON.stringify(kept)).not.toContain("zzq");
});

test("one address starts at most 60 sign-ons a minute", async () => {
  const stranger = createClient({ baseUrl: (await startVenue()).url });
  const codes = [];
  for (let count = 0; count < 61; count++)
    codes.push((await refusal(stranger.call("POST /auth/sign-on/start"))).code);
  expect(codes.slice(-2)).toEqual(["no_sign_on", "too_many_requests"]);
});
