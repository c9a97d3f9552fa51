import ICAL from "ical.js";
import { expect, test } from "vitest";
import { openTournament, refusal } from "#test/support/api.ts";
import { DAY_MS, deskFor, planEvent } from "#test/support/lobby.ts";
import { startVenue } from "#test/support/venue.ts";

/** As a calendar program would read it, with no token. */
async function read(url, path = "lobby") {
  const reply = await fetch(`${url}/api/v1/${path}/calendar.ics`);
  const text = await reply.text();
  const calendar = new ICAL.Component(ICAL.parse(text));
  const events = calendar.getAllSubcomponents("vevent").map((component) => {
    const { uid, summary, description, location, sequence, startDate } = new ICAL.Event(component);
    const [status, stamp] = ["status", "dtstamp"].map((name) =>
      String(component.getFirstPropertyValue(name)),
    );
    return { uid, summary, description, location, sequence, status, stamp, start: startDate.toString() };
  });
  return { reply, text, calendar, events };
}

test("the feed is RFC 5545, and any text comes back from it as it was typed", async () => {
  const { api, url } = await startVenue();
  const [venueName, name] = ["Kettle, Pot; & Co", `Søren's; \\n, "big" ${"🂡王".repeat(14)}`];
  const notes = "Line one\nEND:VEVENT\n ends in a backslash \\";
  await api.call("PATCH /venue", { body: { name: venueName, timeZone: "Europe/Copenhagen" } });
  const settings = { buyIn: { amount: 2500, chips: 10_000 }, pool: { guarantee: 100_000 }, maxPlayers: 27 };
  const { id } = await planEvent(api, { name, notes, settings });

  const { reply, text, calendar, events } = await read(url);
  expect(reply.headers.get("content-type")).toBe("text/calendar; charset=utf-8");
  expect(calendar.getFirstPropertyValue("version")).toBe("2.0");
  expect(calendar.getFirstPropertyValue("prodid")).toContain("Felt");
  expect(events).toEqual([
    {
      ...{ uid: id, summary: name, location: venueName, sequence: 0, status: "CONFIRMED" },
      ...{ start: "2026-03-06T18:00:00Z", stamp: "2026-03-03T18:00:00Z" },
      description: `No-Limit Hold'em\n€25 for 10,000 chips\n€1,000 guaranteed\n27 seats\n${notes}`,
    },
  ]);
  expect(text).toContain("\r\nNAME:Kettle\\, Pot\\; & Co\r\n");
  expect(text).toMatch(/END:VCALENDAR\r\n$/);
  expect(
    text.split("\r\n").filter((line) => Buffer.byteLength(line) > 75 || /[\r\n\ufffd]/.test(line)),
  ).toEqual([]);
  expect((await read(url, `events/${id}`)).events).toEqual(events);
});

test("a date keeps its UID to the end, and its SEQUENCE rises with each change to what it says", async () => {
  const venue = await startVenue();
  const { api, url } = venue;
  const { plan, dates, id } = await planEvent(api, { weekdays: [5], lastDate: "2026-03-13" });
  const states = async () => (await read(url)).events.map(({ sequence, status }) => `${sequence} ${status}`);
  const uids = async () => (await read(url)).events.map(({ uid }) => uid);
  const first = await uids();

  await (await deskFor(venue, id, ["Ann"])).reserveAll();
  await venue.restart();
  venue.pass(DAY_MS);
  expect(await dates()).toHaveLength(2);
  expect(await states()).toEqual(["0 CONFIRMED", "0 CONFIRMED"]);
  await api.call("PATCH /event-plans/{id}", { id: plan.id, body: { time: "20:00" } });
  await api.call("POST /events/{id}/skip", { id });
  expect(await states()).toEqual(["2 CANCELLED", "1 CONFIRMED"]);
  await api.call("POST /events/{id}/restore", { id });
  const { tournamentId } = await api.call("POST /events/{id}/open", { id });
  expect(await states()).toEqual(["3 CONFIRMED", "1 CONFIRMED"]);
  await api.call("PATCH /tournaments/{id}", { id: tournamentId, body: { name: "Friday Special" } });
  await api.call("DELETE /event-plans/{id}", { id: plan.id });
  expect([await states(), await uids()]).toEqual([["4 CONFIRMED", "2 CANCELLED"], first]);
});

test("a tournament made directly is in the feed if it has a start, and stays thirty days once cancelled", async () => {
  const { api, url, pass } = await startVenue();
  const undated = await openTournament(api);
  const { id } = await openTournament(api, { settings: { startsAt: "2026-03-04T20:00:00+01:00" } });
  expect((await read(url)).events).toMatchObject([{ uid: id, sequence: 0, start: "2026-03-04T19:00:00Z" }]);
  expect(await refusal(api.download("GET /events/{id}/calendar.ics", undated))).toMatchObject({
    code: "no_start_time",
  });
  await api.call("POST /tournaments/{id}/cancel", { id });
  pass(30 * DAY_MS);
  expect((await read(url)).events).toMatchObject([{ uid: id, sequence: 1, status: "CANCELLED" }]);
  pass(2 * DAY_MS);
  expect((await read(url)).events).toEqual([]);
});
