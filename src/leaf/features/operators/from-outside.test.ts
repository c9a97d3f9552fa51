import { expect, test } from "vitest";
import { ADMIN_PIN, refusal } from "#test/support/api.ts";
import { pinOf, wrongPin } from "#test/support/portal.ts";
import { health, newKey, reportByPost } from "#test/support/screens.ts";
import { startVenue } from "#test/support/venue.ts";
import { expectProblem, send } from "#test/support/wire.ts";

const PASSPHRASE = "røde kort på filten";
const headers = { "x-forwarded-for": "198.51.100.9" };

async function venueFromHome() {
  const venue = await startVenue();
  const tryOut = (body) =>
    send(venue.url, "POST /auth/login", { headers, json: { operator: "Admin", pin: ADMIN_PIN, ...body } });
  const setOwn = (passphrase, pin = ADMIN_PIN) =>
    venue.api.call("POST /auth/passphrase", { body: { pin, passphrase } });
  return { ...venue, tryOut, setOwn };
}

test("from outside, nobody is named, and a PIN alone is refused in the same words, right or wrong", async () => {
  const { url, tryOut } = await venueFromHome();
  expect((await send(url, "GET /auth/operators", { headers })).json.items).toEqual([]);
  expect((await send(url, "GET /auth/ways", { headers })).json.isOutside).toBe(true);
  for (const body of [{}, { pin: "0000" }, { operator: "Nobody" }, { deviceKey: "k".repeat(32) }])
    expectProblem(await tryOut(body), 401, "passphrase_required");
  // Admin has set none.
  for (const passphrase of ["", PASSPHRASE]) expectProblem(await tryOut({ passphrase }), 401, "wrong_pin");
});

test("PIN and passphrase open a device, on which the PIN is then enough until either changes", async () => {
  const { tryOut, setOwn, api, sql, addOperator } = await venueFromHome();
  await addOperator("Flo", "floor", "1357");
  await setOwn(PASSPHRASE);
  for (const body of [{ passphrase: "another one entirely" }, { passphrase: PASSPHRASE, pin: "0000" }])
    expectProblem(await tryOut(body), 401, "wrong_pin", /name, PIN and passphrase/);
  const open = async () => (await tryOut({ passphrase: `${PASSPHRASE.normalize("NFD")} ` })).json.deviceKey;

  for (const change of [
    () => setOwn(PASSPHRASE),
    () => api.call("POST /auth/pin", { body: { pin: ADMIN_PIN, newPin: ADMIN_PIN } }),
  ]) {
    const deviceKey = await open();
    expect((await tryOut({ deviceKey })).status).toBe(200);
    expectProblem(await tryOut({ deviceKey, pin: "0000" }), 401, "wrong_pin");
    expectProblem(await tryOut({ deviceKey, operator: "Flo", pin: "1357" }), 401, "passphrase_required");
    await change();
    expectProblem(await tryOut({ deviceKey }), 401, "passphrase_required");
  }
  await setOwn(null);
  expectProblem(await tryOut({ passphrase: PASSPHRASE }), 401, "wrong_pin");
  expect(JSON.stringify([sql("SELECT * FROM journal"), await api.all("GET /audit")])).not.toMatch(
    /filten|argon2/,
  );
});

test("a passphrase takes the PIN, and must be more than a longer one", async () => {
  const { setOwn } = await venueFromHome();
  expect(await refusal(setOwn(PASSPHRASE, "0000"))).toMatchObject({ errors: [{ path: "pin" }] });
  for (const weak of ["too short", "482148214821 0", "abababababab", " ".repeat(12), "long ".repeat(41)])
    expect((await refusal(setOwn(weak))).errors[0], weak).toMatchObject({ path: "passphrase" });
});

test("guesses from outside wait their turn, and hold up nobody in the room", async () => {
  const { url, tryOut, setOwn } = await venueFromHome();
  await setOwn(PASSPHRASE);
  for (let count = 0; count < 5; count++)
    await tryOut({ operator: `Nobody ${count}`, passphrase: "a guess" });
  for (const operator of ["Admin", "Nobody"])
    expectProblem(await tryOut({ operator, passphrase: PASSPHRASE }), 429, "too_many_attempts");
  expect((await send(url, "POST /auth/login", { json: { operator: "Admin", pin: ADMIN_PIN } })).status).toBe(
    200,
  );
});

test("a log-in in the room earns its device no trust from outside", async () => {
  const { url, tryOut } = await venueFromHome();
  const { json } = await send(url, "POST /auth/login", { json: { operator: "Admin", pin: ADMIN_PIN } });
  expectProblem(await tryOut({ deviceKey: json.deviceKey }), 401, "passphrase_required");
});

test("the internet can lock no player out of the room, and crowd no TV out of pairing", async () => {
  const { url, api, pass, sql } = await venueFromHome();
  const { id } = await api.call("POST /players", { body: { name: "Ann" } });
  const pin = await pinOf(api, id);
  const claim = (pin, from) => send(url, "POST /play/claim", { headers: from, json: { name: "Ann", pin } });
  for (let count = 0; count < 10; count++) {
    pass(600_000);
    await claim(wrongPin(pin), headers);
  }
  for (let doubling = 0; doubling < 8; doubling++)
    sql("INSERT INTO claim_failures_lately SELECT * FROM claim_failures_lately");
  expect([(await claim(pin, headers)).status, (await claim(pin, {})).status]).toEqual([423, 200]);

  await reportByPost(url, newKey());
  const waiting = async () =>
    (await api.call("GET /views", { query: { topic: "screens" } })).views[0].data.waiting;
  const [{ code }] = await waiting();
  pass(1);
  for (let count = 0; count < 201; count++)
    await send(url, "POST /screens/reports", { headers, json: { key: newKey(), health } });
  expect(await api.call("POST /screens", { body: { code } })).toHaveProperty("id");
  expect(await waiting()).toHaveLength(199);
});
