import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusal } from "../support/api.ts";
import { dayIn, mark, playerNamed, seat, standardId } from "../support/series.ts";
import { synced } from "./support/core.ts";
import { linkPlayer, PASSWORD, signUp } from "./support/people.ts";
import { soon, startSeries, TERMS } from "./support/series.ts";

function finalOf({ id, organiser, board }, host) {
  const hosting = async () => (await host.series()).final?.hosting;
  return {
    hosting,
    send: (body) =>
      organiser.api.call("PUT /series/{id}/final", {
        id,
        body: { venueId: host.id, date: dayIn(7), time: "18:30", ...body },
      }),
    takeUp: async (matches) =>
      (
        await host.api.call("POST /series/{id}/final/take-up", {
          id,
          body: { templateId: await standardId(host.api), matches },
        })
      ).final.hosting,
    finalists: async () =>
      (await hosting())?.finalists.map(({ name, seat: held }) => (held ? `${name} ${held}` : name)),
    async decline(name, hasDeclined = true) {
      const { key } = (await board()).items.find((row) => row.name === name);
      return organiser.api.call("PUT /series/{id}/field/{key}", { id, key, body: { hasDeclined } });
    },
  };
}

const directoryOf = async ({ api }) => (await api.all("GET /players")).map(({ name }) => name).sort();

test("the final goes to its host, follows the table until it starts, and sends its champion back", async () => {
  const series = await startSeries(["Anchor", "Bell", "Crown"], { qualifying: { overall: 3, perVenue: 0 } });
  const { core, id, leaves, board, own, page, offline, organiser } = series;
  const [anchor, bell, host] = leaves;
  const { send, takeUp, finalists, decline, hosting } = finalOf(series, host);
  const ann = await anchor.api.call("POST /players", {
    body: { name: "Ann Lee", email: "ann@example.org", nameChoice: "short" },
  });
  const night = await anchor.play(ann, "Bo Berg", "Cy Cole", "Di Dunn", "Ed Egan");
  await bell.play("Fay Fox", "Gus Gray", "Hal Hart");
  await host.play("Ivy Ink", "Jo Jay");
  // The host knows Bo through his profile, and has a Cy Cole whom only the director can vouch for.
  const [bo, hostsBo, hostsCy] = [
    await signUp(core, "Bo Berg", { nameChoice: "full" }),
    await playerNamed(host.api, "Bo Berg"),
    await playerNamed(host.api, "Cy Cole"),
  ];
  await linkPlayer(core, anchor, night.entries[1].playerId, bo);
  await linkPlayer(core, host, hostsBo.id, bo);
  await soon(own).toMatchObject({ nights: 3, players: 10 });

  await send({ venueId: bell.id });
  await soon(async () => (await bell.series()).final?.hosting?.state).toBe("offered");
  await bell.api.call("POST /series/{id}/final/decline", { id });
  await soon(own).toMatchObject({ final: { state: "declined" } });
  expect((await board()).series.final).toBeNull();

  await send();
  await soon(finalists).toEqual(["Ann L.", "Bo Berg", "Fay Fox"]);
  await soon(async () => (await bell.series()).final).toMatchObject({
    venueName: "Crown",
    hosting: null,
    own: [{ name: "Fay Fox" }],
  });
  await send({ qualifying: { overall: 4, perVenue: 0 } });
  await soon(finalists).toEqual(["Ann L.", "Bo Berg", "Fay Fox", "Cy Cole"]);
  expect(await directoryOf(host)).toEqual(["Bo Berg", "Cy Cole", "Ivy Ink", "Jo Jay"]);

  let eventId;
  await offline(async () => {
    const cy = (await hosting()).finalists[3];
    expect(cy).toMatchObject({ isNewcomer: true, namesakes: [{ playerId: hostsCy.id }] });
    expect((await refusal(takeUp([{ finalistId: cy.playerId, playerId: hostsBo.id }]))).status).toBe(400);
    ({ eventId } = await takeUp([{ finalistId: cy.playerId, playerId: hostsCy.id }]));
  });
  expect((await refusal(takeUp())).code).toBe("final_taken_up");
  expect((await refusal(mark(host.api, id, eventId))).code).toBe("not_a_qualifier");
  expect(await directoryOf(host)).toEqual(["Ann L.", "Bo Berg", "Cy Cole", "Fay Fox", "Ivy Ink", "Jo Jay"]);
  expect(JSON.stringify(host.sql("SELECT * FROM players"))).not.toMatch(/Lee|example\.org/);
  expect(JSON.stringify([host.sql("SELECT * FROM series"), host.sql("SELECT * FROM journal")])).not.toMatch(
    /Fox|Ann L/,
  );
  const event = () => host.api.call("GET /events/{id}", { id: eventId });
  const queue = async () =>
    (await host.api.all("GET /events/{id}/reservations", { id: eventId }))
      .filter(({ status }) => status !== "ended")
      .map(({ name, status }) => `${name} ${status}`)
      .sort();

  // Bo declines from his own page. His seat goes to the next in line, and not to whoever was waiting for one.
  const jo = await playerNamed(host.api, "Jo Jay");
  await host.api.call("PUT /events/{id}/reservations/{playerId}", { id: eventId, playerId: jo.id });
  await bo.api.call("PUT /me/series/{id}", { id, body: { hasDeclined: true } });
  const reserved = (...names) => [...names.map((name) => `${name} reserved`), "Jo Jay waiting"].sort();
  await soon(queue).toEqual(reserved("Ann L.", "Cy Cole", "Fay Fox", "Ivy Ink"));
  await send({ date: dayIn(8), time: "20:00" });
  await soon(event).toMatchObject({
    name: "Coast Series: Final",
    startsAt: expect.stringContaining(dayIn(8)),
  });

  // Opened and not started, it still follows: a new qualifier puts Gus in, and Ann hides her name.
  const { tournamentId } = await host.api.call("POST /events/{id}/open", { id: eventId });
  await bell.play("Gus Gray", "Hal Hart");
  await anchor.api.call("PATCH /players/{id}", { id: ann.id, body: { nameChoice: "hidden" } });
  await soon(async () => (await anchor.series()).final.own[0].alias).toMatch(/^Finalist \w{4}$/);
  const [{ alias }] = (await anchor.series()).final.own;
  await soon(queue).toEqual(reserved(alias, "Cy Cole", "Fay Fox", "Gus Gray"));
  expect(await host.api.all("GET /tournaments/{id}/series", { id: tournamentId })).toMatchObject([
    { part: "final" },
  ]);

  // It starts while Core, which has not heard, changes the field and the date.
  let playing;
  await offline(async () => {
    playing = await seat(host.api, tournamentId, ["Fay Fox", "Cy Cole", alias]);
    await decline("Gus Gray");
    await send({ date: dayIn(9), qualifying: { overall: 6, perVenue: 1 } });
  });
  const stateAtHost = async () => [
    await queue(),
    await directoryOf(host),
    await host.api.call("GET /tournaments/{id}", { id: tournamentId }).then(({ settings }) => settings),
  ];
  const before = await stateAtHost();
  await soon(own).toMatchObject({ final: { state: "started" } });
  await soon(async () => (await anchor.series()).final.date).toBe(dayIn(9));
  const [{ latestDelivery }] = await core.sql(
    "SELECT latest_delivery FROM venues WHERE venue_id = $1",
    host.id,
  );
  await soon(() => host.sql("SELECT delivered FROM core_cursors")[0].delivered).toBeGreaterThanOrEqual(
    latestDelivery,
  );
  expect(await stateAtHost()).toEqual(before);
  for (const call of [
    () => send(),
    () => decline("Fay Fox"),
    () => organiser.api.call("DELETE /series/{id}/final", { id }),
  ])
    expect((await refusal(call())).code).toBe("final_started");

  await playing.finish();
  await soon(own).toMatchObject({ nights: 4, final: { state: "finished" } });
  const { series: shown, items } = await board();
  const keyOf = (name) => items.find((row) => row.name === name).key;
  expect(shown.final.results).toEqual([
    { place: 1, name: "Fay Fox", key: keyOf("Fay Fox") },
    { place: 2, name: "Cy Cole", key: keyOf("Cy Cole") },
    { place: 3, name: null, key: null },
  ]);
  expect((await page()).text).toMatch(/Champion<\/h2>\s*<p class="big"><bdi>Fay Fox/);
  expect(core.errors).toEqual([]);
});

test("erasure reaches a finalist's copy on Core at once, and on a host that was away, even after the series is gone", async () => {
  const series = await startSeries(["Anchor", "Crown"], { qualifying: { overall: 3, perVenue: 0 } });
  const { core, id, leaves, own, offline, organiser } = series;
  const [anchor, host] = leaves;
  const { send, takeUp, finalists } = finalOf(series, host);
  const { entries } = await anchor.play("Zelda Quixote", "Yorick Pumpernickel", "Cy Cole", "Di Dunn");
  const zelda = await signUp(core, "Zelda Quixote", { nameChoice: "full" });
  await linkPlayer(core, anchor, entries[0].playerId, zelda);
  await soon(own).toMatchObject({ players: 4 });
  await send();
  await soon(finalists).toHaveLength(3);
  const { eventId } = await takeUp();
  await synced(host.api);

  const { secrets } = core.platform;
  const heldAtCore = async () =>
    (await core.sql("SELECT value FROM records UNION ALL SELECT body FROM deliveries"))
      .map(({ value }) => secrets.unsealBytes(value).toString())
      .join();
  const heldAtHost = () =>
    readdirSync(host.dataDir)
      .filter((name) => name.startsWith("felt.db"))
      .map((name) => readFileSync(join(host.dataDir, name), "latin1").toLowerCase())
      .join();
  expect([await heldAtCore(), heldAtHost()].map((text) => /quixote/i.test(text))).toEqual([true, true]);

  await offline(async () => {
    await zelda.api.call("POST /me/erasure", { body: { password: PASSWORD, reach: "everywhere" } });
    await soon(async () => /quixote/i.test(await heldAtCore())).toBe(false);
  });
  await soon(finalists).toEqual(["Yorick Pumpernickel reserved", "Cy Cole reserved", "Di Dunn reserved"]);
  await soon(() => heldAtHost().includes("quixote")).toBe(false);

  await organiser.api.call("DELETE /series/{id}", { id });
  await soon(() => host.api.call("GET /events/{id}", { id: eventId })).toMatchObject({ phase: "cancelled" });
  await anchor.api.call("POST /players/{id}/erasure", { id: entries[1].playerId, body: { isSure: true } });
  await soon(() => directoryOf(host)).toEqual(["Cy Cole", "Di Dunn"]);
  await soon(() => heldAtHost().includes("pumpernickel")).toBe(false);
  expect(await heldAtCore()).not.toMatch(/pumpernickel/i);
  expect(core.errors).toEqual([]);
});

test("erasing a player whom the host matched to a finalist erases the record under which they arrived", async () => {
  const series = await startSeries(["Anchor", "Crown"], { qualifying: { overall: 2, perVenue: 0 } });
  const [anchor, host] = series.leaves;
  const { send, takeUp, finalists, hosting } = finalOf(series, host);
  await anchor.play("Cyprian Quill", "Bo Berg");
  const own = await playerNamed(host.api, "Cyprian Quill");
  await soon(series.own).toMatchObject({ nights: 1 });
  await send();
  await soon(finalists).toEqual(["Cyprian Quill", "Bo Berg"]);
  await takeUp([{ finalistId: (await hosting()).finalists[0].playerId, playerId: own.id }]);
  const named = () => host.sql("SELECT id FROM players WHERE name = 'Cyprian Quill'");
  expect(named()).toHaveLength(2);
  await host.api.call("POST /players/{id}/erasure", { id: own.id, body: { isSure: true } });
  expect(named()).toEqual([]);
});

test("a venue's answer outlasts leaving Core, and a series that it has not accepted cannot fill its journal", async () => {
  const { core, id, organiser, leaves, own, invite } = await startSeries(["Anchor"]);
  const [[anchor], bell] = [leaves, await invite("Bell")];
  await anchor.play("Ann Lee", "Bo Berg");
  const length = bell.journalLength();
  await organiser.api.call("PUT /series/{id}", { id, body: { ...TERMS, name: "Renamed" } });
  await soon(bell.series).toMatchObject({ name: "Renamed" });
  expect(bell.journalLength()).toBe(length);

  await anchor.api.call("POST /core/leave");
  expect(await anchor.api.all("GET /series")).toEqual([]);
  const { code } = await core.admin.call("POST /admin/venues/{id}/code", { id: anchor.id });
  await anchor.api.call("POST /core/enrol", { body: { code } });
  await soon(() => anchor.api.all("GET /series")).toMatchObject([{ answer: "accepted" }]);
  await synced(anchor.api);
  await soon(own).toMatchObject({ nights: 1 });
});
