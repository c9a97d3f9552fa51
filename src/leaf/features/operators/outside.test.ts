import { expect, test } from "vitest";
import { rangesOf } from "#leaf/platform/lan.ts";
import { ADMIN_PIN, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { expectProblem, send } from "#test/support/wire.ts";
import { isOutside } from "./outside.ts";

const link = (cidr) => ({ cidr, address: cidr.split("/")[0] });
const BOX = {
  eth0: ["192.168.1.20/24", "2001:db8:1::20/64", "203.0.113.20/24"].map(link),
  wlan0: [link("100.70.0.5/24")],
  wt0: [link("100.92.0.7/16"), link("10.9.0.7/16")],
};
const judge = (address, { arrivedAt = "192.168.1.20", isOverMesh, isInside, ...headers } = {}) =>
  isOutside({ address, site: { arrivedAt, isOverMesh }, headers }, isInside, BOX);

test.each([
  ["the box itself", "::1", {}, false],
  ["a phone in the room", "::ffff:192.168.1.33", {}, false],
  ["another of the building's networks", "10.4.0.9", {}, false],
  ["the room's own IPv6", "2001:db8:1::33", {}, false],
  ["a room with a carrier's addresses", "100.70.0.9", {}, false],
  ["a phone behind the box's proxy", "127.0.0.1", { "x-forwarded-for": "192.168.1.33:5123" }, false],
  ["a named range", "198.51.100.9", { isInside: rangesOf(["198.51.100.0/24"]) }, false],
  ["the internet", "198.51.100.9", {}, true],
  ["the internet by IPv6", "2001:db8:2::33", {}, true],
  ["a neighbour in a data centre", "203.0.113.21", {}, true],
  ["a peer of the mesh", "100.92.0.8", {}, true],
  ["a private address that came through the mesh", "10.9.0.8", { arrivedAt: "10.9.0.7" }, true],
  ["a visitor whom the mesh's proxy calls private", "10.4.0.9", { isOverMesh: true }, true],
  ["a lie about being in the room", "198.51.100.9", { "x-forwarded-for": "192.168.1.33" }, true],
  ["that lie, through a proxy", "127.0.0.1", { "x-forwarded-for": "192.168.1.33, 198.51.100.9" }, true],
  ["another proxy's header", "192.168.1.2", { "x-real-ip": "198.51.100.9" }, true],
  ["the standard header", "192.168.1.2", { forwarded: 'proto=https;For="[2001:db8:2::1]:80"' }, true],
  ["a proxy that hides it", "192.168.1.2", { forwarded: "for=unknown" }, true],
  ["what is beyond a named range", "10.4.0.9", { isInside: rangesOf(["192.168.1.0/24"]) }, true],
])("%s, at %s with %j, is outside: %s", (_, address, more, expected) => {
  expect(judge(address, more)).toBe(expected);
});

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
  for (let count = 0; count < 5; count++) await tryOut({ passphrase: "a guess" });
  expectProblem(await tryOut({ passphrase: PASSPHRASE }), 429, "too_many_attempts");
  expect((await send(url, "POST /auth/login", { json: { operator: "Admin", pin: ADMIN_PIN } })).status).toBe(
    200,
  );
});
