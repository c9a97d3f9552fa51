import { join } from "node:path";
import { expect, test } from "vitest";
import { backUp, momentOf, restoreFrom } from "#leaf/features/backups/index.ts";
import { bust, openTournament, refusal } from "../support/api.ts";
import { dayIn, mark, playerNamed, playNight, seat, standardId } from "../support/series.ts";
import { scratchFolder } from "../support/venue.ts";
import { synced } from "./support/core.ts";
import { linkPlayer, PASSWORD, signUp } from "./support/people.ts";
import { answer, soon, startSeries, TERMS } from "./support/series.ts";

test("one table for two venues follows links, merges, corrections, marks, exclusions, rules and a restore", async () => {
  const { core, organiser, id, leaves, table, board, own, page } = await startSeries(["Anchor", "Bell"]);
  const [anchor, bell] = leaves;
  const first = await anchor.play("Ann", "Bo", "Cy");
  const second = await bell.play("Di", "Ann");
  await playNight(bell.api, ["Di", "Unseen"]);
  await soon(table).toEqual(["Ann A 3", "Ann B 1", "Bo A 2", "Cy A 1", "Di B 2"]);

  const ann = await signUp(core, "Ann Lee", { nameChoice: "full" });
  for (const leaf of leaves) await linkPlayer(core, leaf, (await playerNamed(leaf.api, "Ann")).id, ann);
  await soon(table).toEqual(["Ann Lee A 4", "Bo A 2", "Cy A 1", "Di B 2"]);
  const [{ key }] = (await board()).items;
  expect(await core.client().call("GET /leaderboards/{id}/players/{key}", { id, key })).toMatchObject({
    ...{ rank: 1, venues: ["Anchor", "Bell"], played: 2, wins: 1 },
    nights: expect.arrayContaining([
      expect.objectContaining({ venueName: "Bell", place: 2, players: 2, points: 1 }),
    ]),
  });
  expect((await ann.api.call("GET /me/series")).items).toMatchObject([
    { id, players: 4, standing: { rank: 1 } },
  ]);
  expect(JSON.stringify(await ann.api.call("GET /me/standings"))).toContain(`/leaderboards/${id}`);
  expect((await ann.api.call("GET /me/export")).series.played).toMatchObject([{ standing: { points: 4 } }]);

  await anchor.play("Cyril", "Bo");
  const [cy, cyril] = [await playerNamed(anchor.api, "Cy"), await playerNamed(anchor.api, "Cyril")];
  await anchor.api.call("POST /players/{id}/merges", { id: cy.id, body: { duplicateId: cyril.id } });
  await soon(table).toEqual(["Ann Lee A 4", "Bo A 3", "Cy A 3", "Di B 2"]);

  // The wrong player was busted: the night leaves the table, and comes back corrected.
  await bell.api.call("POST /tournaments/{id}/actions/{actionId}/undo", {
    id: second.id,
    ...second.lastBust,
  });
  await soon(table).toEqual(["Ann Lee A 3", "Bo A 3", "Cy A 3"]);
  await bust(bell.api, second.id, second.entries[0]);
  const corrected = ["Ann Lee A 5", "Bo A 3", "Cy A 3", "Di B 1"];
  await soon(table).toEqual(corrected);

  const exclude = (isExcluded) =>
    organiser.api.call("PUT /series/{id}/venues/{venueId}/nights/{tournamentId}", {
      ...{ id, venueId: anchor.id, tournamentId: first.id, body: { isExcluded } },
    });
  const without = ["Ann Lee B 2", "Bo A 1", "Cy A 2", "Di B 1"];
  await exclude(true);
  expect(await table()).toEqual(without);
  await soon(() => anchor.api.all("GET /tournaments/{id}/series", first)).toMatchObject([
    { part: "excluded" },
  ]);
  await exclude(false);
  await mark(anchor.api, id, first.id, false);
  await soon(table).toEqual(without);
  await mark(anchor.api, id, first.id);
  await soon(table).toEqual(corrected);

  const setRules = (rules) => organiser.api.call("PUT /series/{id}", { id, body: { ...TERMS, rules } });
  expect((await refusal(setRules({ formula: "6 / (3 - r)" }))).errors).toEqual([
    { path: "rules.formula", message: expect.stringContaining("It fails for Tuesday at Anchor") },
  ]);
  expect(await table()).toEqual(corrected);
  await setRules({ formula: "12 / (4 - r)", total: { method: "best", count: 1 } });
  const rescored = ["Ann Lee A 4", "Bo A 6", "Cy A 12", "Di B 6"];
  expect((await table()).map((row) => row.replace("Lee B", "Lee A"))).toEqual(rescored);

  // A night for which the formula fails scores nobody, and says so; a restore then takes that night back.
  await synced(bell.api);
  const [file, box] = [join(scratchFolder(), "backup"), { dataDir: bell.dataDir, version: "0.0.0" }];
  await backUp({ ...box, file, moment: momentOf(bell.machine), reason: "manual" });
  await bell.play("Di", "Ed", "Fay", "Gus");
  await soon(own).toMatchObject({ nights: 3, failedNights: 1, players: 4 });
  expect((await page()).text).toContain("The points formula fails for");
  await setRules(TERMS.rules);
  expect(await table()).toContain("Di B 5");
  await bell.restart((machine) => restoreFrom(file, { ...box, machine, author: null }));
  await soon(table).toEqual(corrected);

  // Her row keeps its nights at both venues, and its place.
  await ann.api.call("POST /me/erasure", { body: { password: PASSWORD, reach: "everywhere" } });
  expect(await table()).toEqual(["Bo A 3", "Cy A 3", "Di B 1", "null A 5"]);
  expect((await page()).text).not.toContain("Ann");
  expect((await page(`/players/${key}`)).status).toBe(404);
  expect(core.errors).toEqual([]);
});

test("a venue answers and marks with no link, and its part ends with leaving, withdrawal or a take-down", async () => {
  const { core, organiser, id, table, own, invite, offline, page, board } = await startSeries([]);
  const cafe = await invite("Café Øst");
  const { api } = cafe;
  const earlier = await playNight(api, ["Ann", "Bo"]);
  expect((await refusal(mark(api, id, earlier.id))).code).toBe("series_not_accepted");
  expect((await organiser.api.call("GET /series-venues", { query: { q: "CAFE" } })).items).toEqual([
    { id: cafe.id, name: "Café Øst" },
  ]);
  expect((await board()).series.venues).toEqual([]);

  await offline(async () => {
    await answer(cafe, id, "accepted");
    await mark(api, id, earlier.id);
    const weekdays = [1, 2, 3, 4, 5, 6, 7];
    const body = {
      name: "Daily",
      templateId: await standardId(api),
      firstDate: dayIn(2),
      time: "19:00",
      weekdays,
    };
    const plan = await api.call("POST /event-plans", { body });
    await api.call("PUT /series/{id}/plans/{planId}", { id, planId: plan.id, body: { isMarked: true } });
    const [, next, skipped, ...rest] = await api.all("GET /series/{id}/nights", { id });
    expect(rest.at(-1)).toMatchObject({ date: TERMS.endsOn, isMarked: true });
    await mark(api, id, skipped.id, false);
    const { tournamentId } = await api.call("POST /events/{id}/open", { id: next.id });
    await (await seat(api, tournamentId, ["Bo", "Cy"])).finish();
    const tooLate = await openTournament(api, { settings: { startsAt: `${dayIn(40)}T19:00:00Z` } });
    expect((await refusal(mark(api, id, tooLate.id))).code).toBe("not_a_qualifier");
    expect((await own()).invitations).toMatchObject([{ answer: null }]);
  });
  const whole = ["Ann C 2", "Bo C 3", "Cy C 1"];
  await soon(table).toEqual(whole);
  expect((await board()).series.upcoming[0]).toEqual({
    venueName: "Café Øst",
    name: "Daily",
    date: dayIn(4),
    time: "19:00",
  });
  expect(
    (await api.all("GET /audit", { query: { kind: "series" } })).map(({ summary }) => summary),
  ).toContain("Coast Series: qualifier marked");

  const venue = { id, venueId: cafe.id };
  const endings = [
    [() => answer(cafe, id, "declined"), () => answer(cafe, id, "accepted")],
    [
      async () => {
        await organiser.api.call("DELETE /series/{id}/venues/{venueId}", venue);
        await soon(() => api.all("GET /series")).toEqual([]);
      },
      () => organiser.api.call("PUT /series/{id}/venues/{venueId}", venue),
    ],
  ];
  for (const [end, resume] of endings) {
    await end();
    await soon(table).toEqual([]);
    await resume();
    await soon(table).toEqual(whole);
  }

  await core.admin.call("POST /admin/series/{id}/take-down", { id, body: { reason: "Not poker" } });
  expect([(await page()).status, (await refusal(board())).status]).toEqual([404, 404]);
  expect((await own()).takenDownFor).toBe("Not poker");
  expect((await refusal(organiser.api.call("PUT /series/{id}", { id, body: TERMS }))).code).toBe(
    "series_taken_down",
  );
  await soon(() => api.all("GET /series")).toEqual([]);
  await core.admin.call("POST /admin/series/{id}/restore", { id });
  await soon(() => api.all("GET /series")).toMatchObject([{ answer: "accepted" }]);
  await soon(table).toEqual(whole);

  // The series that a venue has joined outlives its organiser, and the other does not.
  await organiser.api.call("PUT /series/{id}", { id, body: { ...TERMS, description: "Ring Olga" } });
  await organiser.api.call("POST /series", { body: TERMS });
  await organiser.api.call("POST /me/erasure", { body: { password: PASSWORD, reach: "everywhere" } });
  expect((await core.admin.call("GET /admin/series")).items).toMatchObject([
    { id, hasOrganiser: false, venues: 1 },
  ]);
  expect((await page()).text).not.toContain("Olga");
  expect(await table()).toEqual(whole);

  await api.call("POST /core/leave");
  expect(await api.all("GET /series")).toEqual([]);
  expect(core.errors).toEqual([]);
});

test("the public pages show only what players allow, as text, in pages; and only its organiser changes a series", async () => {
  const nasty = `<img src=x onerror="alert('&')">`;
  const { core, organiser, id, leaves, board, page } = await startSeries([nasty], {
    name: nasty,
    description: nasty,
  });
  const [leaf] = leaves;
  const add = (body) => leaf.api.call("POST /players", { body });
  const players = [
    await add({ name: nasty }),
    await add({ name: "Hedda Hidden", nameChoice: "hidden", email: "hedda@example.org" }),
    await add({ name: "Søren Shortened", nameChoice: "short" }),
  ];
  while (players.length < 52) players.push(await add({ name: `Player ${players.length + 1}` }));
  await playNight(leaf.api, players, {
    seriesId: id,
    name: nasty,
    settings: { seating: { opensTables: true } },
  });
  await soon(async () => (await board({ limit: 3 })).items.map(({ name }) => name)).toEqual([
    nasty,
    null,
    "Søren S.",
  ]);

  const { items } = await board();
  const paths = [
    "",
    "/nights",
    "/tv",
    `?q=${encodeURIComponent(nasty)}`,
    ...items.slice(0, 3).map(({ key }) => `/players/${key}`),
  ];
  for (const path of paths) {
    const { status, text } = await page(path);
    expect(status, path).toBe(200);
    expect(text, path).toContain("&#60;img src=x");
    expect(text, path).not.toMatch(/<img|<script|hedda|shortened/i);
  }
  expect(JSON.stringify(await board())).not.toMatch(new RegExp(`hedda|shortened|${players[1].id}`, "i"));
  expect((await board({ q: "hedda" })).items).toEqual([]);
  expect((await board({ q: "soren" })).items).toMatchObject([{ rank: 3 }]);
  const namesOn = async (path) => (await page(path)).text.match(/Player 5\d/g);
  expect(await namesOn("?page=nonsense&q=a&q=b")).toEqual(["Player 50"]);
  expect(await namesOn("?page=99")).toEqual(["Player 51", "Player 52"]);
  expect((await page("/tv?page=3")).text).toContain("url=?page=1");
  expect((await fetch(`${core.url}/leaderboards/nonsense`)).status).toBe(404);

  // A page that has been made is not served once a name on it is hidden.
  await leaf.api.call("PATCH /players/{id}", { id: players[50].id, body: { nameChoice: "hidden" } });
  await synced(leaf.api);
  expect(await namesOn("?page=99")).toEqual(["Player 52"]);

  const stranger = await signUp(core, "Sam Stranger");
  const asked = { id, venueId: leaf.id, tournamentId: "any", key: items[0].key };
  const bodies = {
    "GET /series/{id}": undefined,
    "GET /series/{id}/field": undefined,
    "PUT /series/{id}": TERMS,
    "DELETE /series/{id}": undefined,
    "PUT /series/{id}/venues/{venueId}": {},
    "DELETE /series/{id}/venues/{venueId}": undefined,
    "PUT /series/{id}/venues/{venueId}/nights/{tournamentId}": { isExcluded: true },
    "PUT /series/{id}/field/{key}": { hasDeclined: true },
    "PUT /series/{id}/final": { venueId: leaf.id, date: dayIn(1), time: "19:00" },
    "DELETE /series/{id}/final": undefined,
    "PUT /me/series/{id}": { hasDeclined: true },
  };
  for (const [route, body] of Object.entries(bodies))
    expect((await refusal(stranger.api.call(route, { ...asked, body }))).code, route).toBe(
      "series_not_found",
    );

  const start = () => stranger.api.call("POST /series", { body: TERMS });
  const ids = [];
  while (ids.length < 20) ids.push((await start()).id);
  expect((await refusal(start())).code).toBe("too_many_series");
  const inviteTo = (each) =>
    stranger.api.call("PUT /series/{id}/venues/{venueId}", { id: each, venueId: leaf.id });
  for (const each of ids.slice(0, 5)) await inviteTo(each);
  expect((await refusal(inviteTo(ids[5]))).code).toBe("too_many_invitations");

  await organiser.api.call("DELETE /series/{id}", { id });
  expect((await page()).status).toBe(404);
  await soon(async () => (await leaf.api.all("GET /series")).map((each) => each.id).sort()).toEqual(
    ids.slice(0, 5).sort(),
  );
  expect(core.errors).toEqual([]);
});
