import { decodeJwt } from "jose";
import { expect, test } from "vitest";
import { ADMIN_PIN, logIn, openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { expectProblem, openSocket, send } from "#test/support/wire.ts";

const tryPin = (url, pin, { from, operator = "Admin", deviceKey } = {}) =>
  send(url, "POST /auth/login", { json: { operator, pin, deviceKey }, from });

test("an operator logs in by name, in any case, or by id; a wrong name looks like a wrong PIN", async () => {
  const { url, addOperator, sql } = await startVenue();
  const { id } = await addOperator("Søren", "floor", "0042");
  for (const operator of ["Søren", " soren ", id]) {
    const { json } = await tryPin(url, "0042", { operator });
    expect(json.operator).toEqual({
      id,
      name: "Søren",
      role: "floor",
      isDisabled: false,
      hasPin: true,
      hasPassphrase: false,
      hasAccount: false,
    });
    expect(decodeJwt(json.token).sub).toBe(id);
  }
  for (const operator of ["Admin", "Nobody"])
    expectProblem(await tryPin(url, "0042", { operator }), 401, "wrong_pin");
  for (const { pin_hash } of sql("SELECT pin_hash FROM operators"))
    expect(pin_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
});

test("each venue makes its own key on first start, and a token lasts 30 days, across restarts", async () => {
  const [venue, other] = [await startVenue(), await startVenue()];
  const keyOf = ({ sql }) => sql("SELECT value FROM meta WHERE key = 'token_key'")[0].value;
  expect(keyOf(venue)).toMatch(/^[\da-f]{64}$/);
  expect(keyOf(venue)).not.toBe(keyOf(other));
  await venue.restart((machine) => machine.reboot(29 * 86_400_000));
  expect(await venue.api.call("GET /auth/me")).toMatchObject({ name: "Admin" });
  venue.pass(86_400_000);
  expect(await refusal(venue.api.call("GET /auth/me"))).toMatchObject({ code: "invalid_token" });
});

test.each([
  ["disabling", (api, { id }) => api.call("PATCH /operators/{id}", { id, body: { isDisabled: true } })],
  ["a new PIN", (api, { id }) => api.call("PATCH /operators/{id}", { id, body: { pin: "2468" } })],
  ["logging out", (_, floor) => floor.call("POST /auth/logout")],
])("%s ends the session and its socket at once, for good", async (_, end) => {
  const { url, api, addOperator } = await startVenue();
  const floor = await addOperator("Flo", "floor");
  const { id } = await openTournament(api);
  const live = await openSocket(url, `topic=tournaments/${id}/floor`);
  live.say({ token: floor.token });
  await live.caughtUp();

  await end(api, floor);
  await api.call("POST /tournaments/{id}/tables", { id });
  expect([await live.closed, live.views().length]).toEqual([4401, 1]);
  await api.call("PATCH /operators/{id}", { id: floor.id, body: { isDisabled: false } });
  expect(await refusal(floor.call("GET /auth/me"))).toMatchObject({ status: 401 });
});

test("a disabled operator is off the log-in screen and cannot log in", async () => {
  const { url, api, addOperator } = await startVenue();
  const { id } = await addOperator("Flo", "floor", "1357");
  await api.call("PATCH /operators/{id}", { id, body: { isDisabled: true } });
  expect((await send(url, "GET /auth/operators")).json.items).toEqual([
    { id: expect.any(String), name: "Admin" },
  ]);
  expectProblem(await tryPin(url, "1357", { operator: "Flo" }), 401, "wrong_pin");
});

test("a change of role holds at once, both ways", async () => {
  const { api, addOperator } = await startVenue();
  const flo = await addOperator("Flo", "floor");
  await api.call("PATCH /operators/{id}", { id: flo.id, body: { role: "viewer" } });
  expect(await refusal(flo.call("POST /players", { body: { name: "Ann" } }))).toMatchObject({ status: 403 });
  await api.call("PATCH /operators/{id}", { id: flo.id, body: { role: "admin" } });
  expect(await flo.all("GET /operators")).toHaveLength(2);
});

test("the last admin stays, and no two operators share a name", async () => {
  const { api, addOperator } = await startVenue();
  const { id } = await api.call("GET /auth/me");
  const change = (body) => api.call("PATCH /operators/{id}", { id, body });
  for (const body of [{ role: "floor" }, { isDisabled: true }])
    expect(await refusal(change(body))).toMatchObject({ status: 409, code: "last_admin" });
  await addOperator("Zoë", "admin");
  expect(await refusal(change({ name: "ZOE" }))).toMatchObject({ errors: [{ path: "name" }] });
  expect(await change({ role: "floor" })).toMatchObject({ role: "floor" });
});

test("changing your own PIN takes the old one, and ends your other sessions", async () => {
  const { url, api } = await startVenue();
  const other = await logIn(url);
  const change = (pin) => api.call("POST /auth/pin", { body: { pin, newPin: "246810" } });
  expect(await refusal(change("0000"))).toMatchObject({ status: 400, errors: [{ path: "pin" }] });
  await change(ADMIN_PIN);
  expect(await refusal(other.call("GET /auth/me"))).toMatchObject({ status: 401 });
  expect(await api.call("GET /auth/me")).toMatchObject({ name: "Admin" });
  expect([(await tryPin(url, ADMIN_PIN)).status, (await tryPin(url, "246810")).status]).toEqual([401, 200]);
});

test("a device gets five tries even in a burst, then waits twice as long each time", async () => {
  const { url, pass } = await startVenue();
  const burst = await Promise.all(Array.from({ length: 12 }, () => tryPin(url, "0000")));
  expect(burst.filter(({ status }) => status === 401)).toHaveLength(5);
  for (const seconds of [5, 10, 20]) {
    const reply = await tryPin(url, ADMIN_PIN);
    expectProblem(reply, 429, "too_many_attempts", new RegExp(`${seconds} seconds`));
    expect(reply.headers["retry-after"]).toBe(String(seconds));
    pass(seconds * 1000);
    expect((await tryPin(url, "0000")).status).toBe(401);
  }
  pass(40_000);
  expect((await tryPin(url, ADMIN_PIN)).status).toBe(200);
});

// Linux answers on all of 127.0.0.0/8, so each address there can be another phone.
test.runIf(process.platform === "linux")(
  "wrong PINs from guests slow all guests, and do not lock the director out",
  async () => {
    const { url, addOperator } = await startVenue();
    await addOperator("Flo", "floor", "1357");
    const { deviceKey } = (await tryPin(url, ADMIN_PIN)).json;
    for (let count = 0; count < 10; count++) await tryPin(url, "0000");
    for (let phone = 2; phone <= 6; phone++) await tryPin(url, "0000", { from: `127.0.0.${phone}` });

    for (const [who, pin, request, status] of [
      ["a guest with one wrong PIN", "0000", { from: "127.0.0.2" }, 429],
      ["a guest with a made-up device key", "0000", { deviceKey: "k".repeat(32) }, 429],
      ["the director's phone, at a guest's address", ADMIN_PIN, { deviceKey }, 200],
      ["the director on a new phone", ADMIN_PIN, { from: "127.0.0.9" }, 200],
      ["another operator", "1357", { operator: "Flo" }, 200],
    ])
      expect((await tryPin(url, pin, request)).status, who).toBe(status);
  },
);
