import { expect, test } from "vitest";
import { bust, buyIn, openTournament, refusal, tablesOf } from "#test/support/api.ts";
import { phoneOf } from "#test/support/portal.ts";
import { specs, startVenue } from "#test/support/venue.ts";
import { eventually, openSocket, send } from "#test/support/wire.ts";

async function me(phone) {
  const profile = await phone.call("GET /play/me");
  expect(profile).toEqual(specs["GET /play/me"].reply.parse(profile));
  return profile;
}

const standing = async (phone) => (await me(phone)).tournaments[0];

test("a player sees their seat, count, rebuy and bounty, then their place, prize and history", async () => {
  const venue = await startVenue();
  const { api } = venue;
  const settings = {
    buyIn: { amount: 3000, bounty: 1000, rake: [] },
    bounty: { kind: "fixed" },
    rebuy: { max: 1, amount: 2000, bounty: 0, chips: 10_000 },
    payouts: { basisPoints: [10_000] },
  };
  const {
    id,
    entries: [ann, bo],
  } = await openTournament(api, { players: ["Ann", "Bo"], start: true, settings });
  const phone = await phoneOf(venue, ann);
  await api.call("POST /tournaments/{id}/rebuys", { id, body: { entryId: ann.id } });
  await api.call("POST /tournaments/{id}/chip-counts", {
    id,
    body: { counts: [{ entryId: ann.id, stack: 12_300 }] },
  });
  expect(await standing(phone)).toMatchObject({
    ...{ name: "Tuesday", seat: { ...ann.seat, tableName: ann.tableName }, count: { stack: 12_300 } },
    ...{ rebuys: 1, bounty: 1000, place: null, tab: 0 },
  });

  await api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(api, id, bo, ann);
  expect(await me(phone)).toMatchObject({
    tournaments: [{ isOver: true, seat: null, place: 1, prize: 6000, knockouts: 1 }],
    record: { played: 1, wins: 1, cashes: 1, bestPlace: 1 },
  });
  expect(await phone.all("GET /play/me/history")).toEqual(
    await api.all("GET /players/{id}/history", { id: ann.playerId }),
  );
  venue.pass(13 * 60 * 60_000);
  expect((await me(phone)).tournaments).toEqual([]);
});

test("one player can never read another's receipts, nor what staff wrote of them", async () => {
  const venue = await startVenue();
  const { url, api } = venue;
  const {
    entries: [ann, bo],
  } = await openTournament(api, { players: ["Ann", "Bo"] });
  await api.call("PATCH /players/{id}", { id: ann.playerId, body: { notes: "Slow payer" } });
  const phone = await phoneOf(venue, ann);
  for (const query of ["", `?playerId=${bo.playerId}`, "?cursor=999&limit=1000"]) {
    const { json } = await send(url, `GET /play/me/receipts${query}`, { token: phone.token });
    expect(json).toEqual(specs["GET /play/me/receipts"].reply.parse(json));
    expect(json.items.map(({ number }) => number)).toEqual([ann.receiptNumber]);
  }
  expect((await refusal(phone.call("GET /receipts/{number}", { number: bo.receiptNumber }))).status).toBe(
    401,
  );
  expect(JSON.stringify(await me(phone))).not.toMatch(/Slow payer|"Bo"/);
});

test("an alternate sees their place in the queue, their call, and then their seat", async () => {
  const venue = await startVenue();
  const { api } = venue;
  const { id, entries } = await openTournament(api, { players: 5, start: true, tables: tablesOf(1, 3) });
  const phone = await phoneOf(venue, entries[4]);
  expect(await standing(phone)).toMatchObject({
    seat: null,
    queue: { ticket: 2, position: 2, calledAt: null },
  });
  await api.call("POST /tournaments/{id}/alternates/skip", { id });
  await api.call("POST /tournaments/{id}/alternates/call", { id });
  expect((await standing(phone)).queue).toEqual({ ticket: 2, position: 1, calledAt: expect.any(String) });
  await bust(api, id, entries[0]);
  await api.call("POST /tournaments/{id}/alternates/seat", { id });
  expect(await standing(phone)).toMatchObject({ seat: entries[0].seat, queue: null });
});

test("a nudge reaches only those whom a change touches, and says nothing of it", async () => {
  const venue = await startVenue();
  const { url, api } = venue;
  const { id, entries } = await openTournament(api, { players: 6, start: true });
  const phones = await Promise.all(entries.map((entry) => phoneOf(venue, entry)));
  const live = await openSocket(url);
  const topics = [];
  for (const phone of phones) topics.push(`play/nudges/${(await me(phone)).nudge.key}`);
  for (const topic of topics) live.say({ type: "subscribe", topic });
  await live.caughtUp();
  async function expectNudged(act, expected) {
    const seen = live.views().length;
    const nudged = () =>
      [
        ...new Set(
          live
            .views()
            .slice(seen)
            .map(({ topic }) => topics.indexOf(topic)),
        ),
      ].sort();
    await act();
    await eventually(() => expect(nudged()).toEqual(expected));
    await live.caughtUp();
    expect(nudged()).toEqual(expected);
  }

  await expectNudged(() => bust(api, id, entries[0], entries[1]), [0, 1]);
  expect(live.views().findLast(({ topic }) => topic === topics[0]).data).toEqual({
    revision: (await me(phones[0])).nudge.revision,
  });
  await expectNudged(() => buyIn(api, id, "Late"), [0]);
  await expectNudged(
    () => api.call("PATCH /players/{id}", { id: entries[2].playerId, body: { nameChoice: "short" } }),
    [2],
  );
  await expectNudged(() => api.call("POST /players/{id}/claim/reset", { id: entries[3].playerId }), [3]);
  expect(live.views().at(-1).data).toEqual({ revision: null });
});

test("a phone that saw a bust is nudged even if the bust is undone at once", async () => {
  const venue = await startVenue();
  const { id, entries } = await openTournament(venue.api, { players: 3, start: true });
  const phone = await phoneOf(venue, entries[0]);
  await me(phone);
  const { actionId } = await bust(venue.api, id, entries[0]);
  const busted = await me(phone);
  await venue.api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  expect((await me(phone)).nudge.revision).not.toBe(busted.nudge.revision);
});

test("a player's choice of name holds in public, and can be changed ten times an hour", async () => {
  const venue = await startVenue();
  const {
    id,
    entries: [ann],
  } = await openTournament(venue.api, { players: ["Ann Lee"] });
  const phone = await phoneOf(venue, ann);
  const choose = (body) => phone.call("PUT /play/me/name", { body });
  expect((await refusal(choose({ nameChoice: "nickname" }))).errors).toMatchObject([{ path: "nickname" }]);
  for (const [body, shown] of [
    [{ nameChoice: "short", name: "Someone Else" }, "Ann L."],
    [{ nameChoice: "nickname", nickname: "<b>Ace</b>" }, "<b>Ace</b>"],
    [{ nameChoice: "hidden" }, null],
    [{ nameChoice: "full" }, "Ann Lee"],
  ]) {
    expect((await choose(body)).publicName).toBe(shown);
    const { json } = await send(venue.url, `GET /tournaments/${id}/public/rankings`);
    expect(json.items[0].name).toBe(shown);
  }
  for (let count = 4; count < 10; count++) await choose({ nameChoice: "hidden" });
  expect((await refusal(choose({ nameChoice: "full" }))).code).toBe("too_many_name_changes");
  venue.pass(60 * 60_000);
  expect((await choose({ nameChoice: "full" })).publicName).toBe("Ann Lee");
});
