import { expect, test } from "vitest";
import { openTournament, refusal } from "#test/support/api.ts";
import { claim, pinOf, wrongPin } from "#test/support/portal.ts";
import { startPrinter } from "#test/support/printer.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually, expectProblem, send } from "#test/support/wire.ts";

const MINUTE_MS = 60_000;

async function addPlayer(api, name, details = {}) {
  const { id } = await api.call("POST /players", { body: { name, ...details } });
  return { id, name, pin: await pinOf(api, id) };
}

const guess = (url, name, pin, from?) => send(url, "POST /play/claim", { json: { name, pin }, from });

async function fail(venue, name, pin, times) {
  for (let count = 0; count < times; count++) {
    venue.pass(10 * MINUTE_MS);
    expectProblem(await guess(venue.url, name, wrongPin(pin)), 401, "wrong_pin");
  }
}

test("the PIN is on the buy-in receipt, on screen and paper, until it is used, and never for a viewer", async () => {
  const { url, api, addOperator } = await startVenue();
  const printer = await startPrinter();
  const { id: printerId } = await api.call("POST /printers", {
    body: { name: "Desk", ...printer.address, printsEverySale: true },
  });
  const [{ receiptNumber: number, playerId }] = (await openTournament(api, { players: ["Ann"] })).entries;
  const { pin } = await api.call("GET /receipts/{number}", { number });
  expect(pin).toMatch(/^\d{6}$/);
  await eventually(() => expect(printer.slips[0]).toContain(`PIN ${pin}`));

  const viewer = await addOperator("Vic", "viewer");
  expect((await viewer.call("GET /receipts/{number}", { number })).pin).toBeNull();
  expect((await viewer.call("GET /receipts")).items[0]).not.toHaveProperty("pin");

  await claim(url, "Ann", pin);
  expect((await api.call("GET /receipts/{number}", { number })).pin).toBeNull();
  expect(await api.call("GET /players/{id}/claim", { id: playerId })).toEqual({
    pin: null,
    isClaimed: true,
    isLockedOut: false,
    phones: 1,
  });
  await api.call("POST /receipts/{number}/print", { number, body: { printerId } });
  await eventually(() => expect(printer.slips).toHaveLength(2));
  expect(printer.slips[1]).not.toContain("PIN");
  await printer.stop();
});

test("no table holds a PIN, a token, or a name that was only guessed", async () => {
  const { url, api, sql } = await startVenue();
  const [{ playerId: id }] = (await openTournament(api, { players: ["Ann"] })).entries;
  const first = await pinOf(api, id);
  await api.call("POST /players/{id}/claim/reset", { id });
  const second = await pinOf(api, id);
  const { token } = await claim(url, "Ann", second);
  await guess(url, "Zebedee", first);
  const tables = sql("SELECT name FROM sqlite_schema WHERE type = 'table'");
  const stored = JSON.stringify(tables.map(({ name }) => sql(`SELECT * FROM "${name}"`)));
  expect(stored).toContain("pinReplaced");
  expect(stored).not.toMatch(new RegExp(`\\b(${first}|${second})\\b|${token}|zebedee`, "i"));
});

test.each(["Søren Müller", "soren muller", "  SOEREN   MUELLER ", "Müller, Søren"])(
  "%s claims Søren Müller",
  async (typed) => {
    const { url, api } = await startVenue();
    const { pin } = await addPlayer(api, "Søren Müller");
    expect((await (await claim(url, typed, pin)).call("GET /play/me")).name).toBe("Søren Müller");
    expectProblem(await guess(url, "Søren", pin), 401, "wrong_pin");
  },
);

test("names of any script or none claim, and odd ones are refused plainly", async () => {
  const { url, api } = await startVenue();
  for (const name of ["山田太郎", "O'Brien-Smith", "🦈", '"*"', "A OR B"])
    expect((await (await claim(url, name, (await addPlayer(api, name)).pin)).call("GET /play/me")).name).toBe(
      name,
    );
  for (const [name, pin] of [
    ["", "123456"],
    ["Ann", "12345"],
    ["Ann", "١٢٣٤٥٦"],
    ["x".repeat(5000), "123456"],
  ])
    expectProblem(await guess(url, name, pin), 400, "invalid_request");
});

test("namesakes each get their own profile", async () => {
  const { url, api } = await startVenue();
  for (const nickname of ["Big", "Little"]) {
    const { pin } = await addPlayer(api, "Mike", { nickname });
    expect((await (await claim(url, "mike", pin)).call("GET /play/me")).nickname).toBe(nickname);
  }
});

test("waits double after five failures and ten lock out, through restarts, just the same for a name that nobody has", async () => {
  const venue = await startVenue();
  const { url, api } = venue;
  const { id, pin } = await addPlayer(api, "Søren Å", { nameChoice: "hidden" });
  async function both(turn) {
    const [real, unknown] = [
      ["Søren Å", "aa soeren"],
      ["Jørgen Å", "aa joergen"],
    ].map((names) => names[turn % 2]);
    const { json } = await guess(url, real, wrongPin(pin));
    expect((await guess(url, unknown, wrongPin(pin))).json).toEqual(json);
    return json;
  }

  for (let turn = 0; turn < 5; turn++) expect((await both(turn)).code).toBe("wrong_pin");
  await venue.restart();
  for (const seconds of [30, 60, 120, 240, 480]) {
    expect(await both(0)).toMatchObject({ status: 429, retryAfterSeconds: seconds });
    expectProblem(await guess(url, "Søren Å", pin), 429, "too_many_attempts");
    venue.pass(seconds * 1000);
    expect((await both(1)).code).toBe("wrong_pin");
  }
  await venue.restart((machine) => machine.reboot(20 * 24 * 60 * MINUTE_MS));
  expect(await both(0)).toMatchObject({ status: 423, code: "locked_out" });
  expectProblem(await guess(url, "Søren Å", pin), 423, "locked_out");
  expect((await api.call("GET /players/{id}/claim", { id })).isLockedOut).toBe(true);

  await api.call("POST /players/{id}/claim/reset", { id });
  expectProblem(await guess(url, "Søren Å", pin), 401, "wrong_pin");
  expect((await guess(url, "Søren Å", await pinOf(api, id))).status).toBe(200);
});

test("a right PIN clears the count once a day, so a namesake cannot guess without end", async () => {
  const venue = await startVenue();
  const { pin } = await addPlayer(venue.api, "Mike");
  await fail(venue, "Mike", pin, 4);
  await claim(venue.url, "Mike", pin);
  await fail(venue, "Mike", pin, 4);
  await claim(venue.url, "Mike", pin);
  await fail(venue, "Mike", pin, 6);
  expectProblem(await guess(venue.url, "Mike", pin), 423, "locked_out");
});

test("an address gets 300 wrong guesses an hour and the venue 1,000, and right ones do not count", async () => {
  const venue = await startVenue();
  const { url, api } = venue;
  const { pin } = await addPlayer(api, "Ann");
  let names = 0;
  async function spray(count, from) {
    for (let each = 0; each < count; each++)
      expect((await guess(url, `Nobody ${names++}`, pin, from)).status).toBe(401);
  }
  await spray(299, "127.0.0.1");
  const room = await Promise.all(Array.from({ length: 50 }, () => guess(url, "Ann", pin)));
  expect(room.filter(({ status }) => status !== 200)).toEqual([]);
  await spray(1, "127.0.0.1");
  await venue.restart();
  expect((await guess(url, "Ann", pin)).json).toMatchObject({ status: 429, retryAfterSeconds: 3600 });
  await spray(300, "127.0.0.2");
  await spray(300, "127.0.0.3");
  await spray(100, "127.0.0.4");
  expectProblem(await guess(url, "Ann", pin, "127.0.0.5"), 429, "too_many_attempts");
  venue.pass(60 * MINUTE_MS);
  expect((await guess(url, "Ann", pin)).status).toBe(200);
}, 120_000);

test("signing out ends one phone, an eleventh phone the oldest, and a new PIN all of them", async () => {
  const { url, api } = await startVenue();
  const { id, pin } = await addPlayer(api, "Ann");
  const phones = [];
  for (let count = 0; count < 11; count++) phones.push(await claim(url, "Ann", pin));
  await phones[1].call("DELETE /play/me/session");
  for (const phone of phones.slice(0, 2))
    expect((await refusal(phone.call("GET /play/me"))).code).toBe("invalid_token");
  expect((await phones[2].call("GET /play/me")).name).toBe("Ann");
  await api.call("POST /players/{id}/claim/reset", { id });
  expect((await refusal(phones[2].call("GET /play/me"))).code).toBe("invalid_token");
  expect(await api.call("GET /players/{id}/claim", { id })).toMatchObject({ isClaimed: false, phones: 0 });
  const { items } = await api.call("GET /audit", { query: { targetId: id } });
  expect(items.map(({ summary }) => summary)).toEqual([
    "Ann: PIN replaced",
    "Ann: profile claimed",
    "Added player Ann",
  ]);
});

test("a duplicate's phone and PIN open the kept player, until the merge is undone", async () => {
  const { url, api } = await startVenue();
  const [kept, duplicate] = [await addPlayer(api, "Robert Ash"), await addPlayer(api, "Bob Ash")];
  const before = await claim(url, "Bob Ash", duplicate.pin);
  await api.call("POST /players/{id}/merges", { id: kept.id, body: { duplicateId: duplicate.id } });
  const phones = [
    before,
    await claim(url, "Bob Ash", duplicate.pin),
    await claim(url, "Robert Ash", kept.pin),
  ];
  const names = () => Promise.all(phones.map(async (phone) => (await phone.call("GET /play/me")).name));
  expect(await names()).toEqual(["Robert Ash", "Robert Ash", "Robert Ash"]);
  await api.call("DELETE /players/{id}/merges/{duplicateId}", { id: kept.id, duplicateId: duplicate.id });
  expect(await names()).toEqual(["Bob Ash", "Bob Ash", "Robert Ash"]);
});
