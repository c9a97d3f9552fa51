import { expect, test } from "vitest";
import { bust, openTournament, refusal } from "../support/api.ts";
import { tiny, upload } from "../support/images.ts";
import { synced } from "./support/core.ts";
import { ownLeague, ownTemplate, setPrice, startChain } from "./support/sharing.ts";

const READ_ONLY = { code: "shared_read_only", detail: expect.stringContaining("shared from The Anchor") };
const namesOf = async (api, key) =>
  (await api.all(key)).filter((each) => !each.isBuiltin).map(({ name }) => name);

test("a template travels whole, follows its owner, and is the branch's own once sharing stops", async () => {
  const { core, home, branch, share, arrived, stop, grant, received } = await startChain();
  const { api } = branch;
  const template = await ownTemplate(home.api, "Deepstack");
  await synced(home.api);
  expect(await core.sql("SELECT id FROM records WHERE kind = 'offer'")).toEqual([]);

  const id = await share("template", template);
  const expanded = (leaf, id) => leaf.api.call("GET /tournament-templates/{id}/expanded", { id });
  const copy = await expanded(branch, id);
  expect(copy.settings).toEqual((await expanded(home, template.id)).settings);
  expect(copy).toMatchObject({ chipSetId: template.chipSetId, buyinConfig: { name: "Deepstack prices" } });

  for (const call of [
    api.call("PUT /tournament-templates/{id}", { id, body: { ...copy, name: "Mine" } }),
    api.call("DELETE /tournament-templates/{id}", { id }),
    setPrice(api, copy, 1),
    api.call("DELETE /buyin-configs/{id}", { id: copy.buyinConfigId }),
    api.call("PUT /sharing/offers/{id}", { id, body: { kind: "template" } }),
  ].map(refusal))
    expect(await call).toMatchObject(READ_ONLY);
  const duplicate = await api.call("POST /tournament-templates/{id}/duplicate", { id });
  await api.call("DELETE /tournament-templates/{id}", { id: duplicate.id });

  // Two templates with one block get one copy of it, which stays until neither has it.
  const twin = await home.api.call("POST /tournament-templates/{id}/duplicate", { id: template.id });
  const twinId = await share("template", twin);
  await setPrice(home.api, template, 6000);
  await Promise.all([arrived(template.id), arrived(twin.id)]);
  expect(await expanded(branch, twinId)).toMatchObject({
    buyinConfigId: copy.buyinConfigId,
    buyInAmount: 6000,
  });
  await home.api.call("DELETE /tournament-templates/{id}", { id: twin.id });
  await expect.poll(received).toHaveLength(1);
  await api.call("DELETE /tournament-templates/{id}", { id: twinId });
  expect(await refusal(setPrice(api, copy, 1))).toMatchObject(READ_ONLY);

  const other = await home.api.call("POST /buyin-configs/{id}/duplicate", {
    id: template.buyinConfigId,
    body: { name: "Summer" },
  });
  await home.api.call("PUT /tournament-templates/{id}", {
    id: template.id,
    body: { ...template, buyinConfigId: other.id },
  });
  await arrived(template.id);
  expect(await namesOf(api, "GET /buyin-configs")).toEqual(["Summer"]);

  await core.admin.call("PATCH /admin/venues/{id}", { id: home.id, body: { name: "The Old Anchor" } });
  await expect.poll(received).toMatchObject([{ from: "The Old Anchor" }]);

  // Untouched, it follows again. Changed, it stays, and a new copy comes beside it.
  await stop(template.id);
  await expect.poll(received).toEqual([]);
  await grant(template.id);
  await expect.poll(received).toMatchObject([{ id }]);
  await stop(template.id);
  await expect.poll(received).toEqual([]);
  await api.call("PUT /tournament-templates/{id}", {
    id,
    body: { ...(await expanded(branch, id)), description: "Ours" },
  });
  await grant(template.id);
  await expect.poll(received).toHaveLength(1);
  expect(await namesOf(api, "GET /tournament-templates")).toEqual([
    "Deepstack",
    "Deepstack (The Old Anchor)",
  ]);
  expect(await expanded(branch, id)).toMatchObject({ description: "Ours" });

  const summaries = (await api.all("GET /audit", { query: { kind: "shared-copy" } })).map(
    ({ summary }) => summary,
  );
  expect(summaries.at(-1)).toBe("Added shared copy Deepstack");
  expect(core.errors).toEqual([]);
});

test("a running tournament gets no event and no other figure from a change of its template or league", async () => {
  const { core, home, branch, share, arrived, stateOf } = await startChain();
  const { api } = branch;
  const league = await ownLeague(home.api, "Winter league");
  const template = await ownTemplate(home.api, "League night", { leagueIds: [league.id] });
  // The template comes first, and is tied to its league when that follows.
  const templateId = await share("template", template);
  const leagueId = await share("league", league);
  const [season] = (await api.call("GET /leagues/{id}", { id: leagueId })).seasons;

  const { id, entries } = await openTournament(api, {
    templateId,
    players: ["Ann", "Bo", "Cy"],
    start: true,
  });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(api, id, entries[2], entries[0]);
  const figures = async () => ({
    events: branch.sql("SELECT * FROM journal WHERE stream = ?", `tournament:${id}`),
    tournament: await api.call("GET /tournaments/{id}", { id }),
    results: await api.all("GET /tournaments/{id}/results", { id }),
    seasons: await api.all("GET /tournaments/{id}/seasons", { id }),
  });
  const before = await figures();
  expect(before).toMatchObject({ tournament: { prizePool: 15_000 }, seasons: [{ seasonId: season.id }] });

  await setPrice(home.api, template, 9000);
  await home.api.call("PUT /seasons/{id}/rules", {
    id: league.currentSeasonId,
    body: { rules: { formula: "99" } },
  });
  await home.api.call("PATCH /seasons/{id}", { id: league.currentSeasonId, body: { endsOn: "2026-02-01" } });
  await arrived(template.id);
  expect(await api.call("GET /tournament-templates/{id}", { id: templateId })).toMatchObject({
    buyInAmount: 9000,
  });
  await expect
    .poll(async () => (await api.call("GET /core")).core.waiting)
    .toMatchObject([
      { why: "The league Winter league, from The Anchor, will be updated once Tuesday is over." },
    ]);
  expect(await stateOf(league.id)).toBe("pending");
  expect(await figures()).toEqual(before);

  await bust(api, id, entries[1], entries[0]);
  await arrived(league.id);
  expect(await api.call("GET /seasons/{id}", { id: season.id })).toMatchObject({
    ...{ endsOn: "2026-02-01", rules: { formula: "99" }, nights: 1, leader: { total: 10 } },
  });

  // Its nights are the branch's, to score again if it likes.
  const { rules } = await api.call("GET /seasons/{id}", { id: season.id });
  await api.call("PUT /seasons/{id}/rules", { id: season.id, body: { rules, rescores: true } });
  expect(await api.call("GET /seasons/{id}", { id: season.id })).toMatchObject({ leader: { total: 99 } });

  // A season that its owner deletes stays where it has nights.
  await home.api.call("DELETE /seasons/{id}", { id: league.currentSeasonId });
  await arrived(league.id);
  await api.call("PATCH /seasons/{id}", { id: season.id, body: { name: "Our spring" } });
  expect(core.errors).toEqual([]);
});

test("a league's name, dates and rules are its owner's; members and the archive are each venue's", async () => {
  const { home, branch, share, arrived, received } = await startChain();
  const { api } = branch;
  await ownLeague(api, "tuesday LEAGUE");
  const league = await ownLeague(home.api, "Tuesday league");
  const id = await share("league", league);
  const read = () => api.call("GET /leagues/{id}", { id });
  const { name, currentSeasonId: seasonId } = await read();
  expect(name).toBe("Tuesday league (The Anchor)");

  const summer = { name: "Summer", startsOn: "2026-06-01" };
  for (const call of [
    api.call("PATCH /leagues/{id}", { id, body: { name: "Ours" } }),
    api.call("DELETE /leagues/{id}", { id }),
    api.call("POST /leagues/{id}/seasons", { id, body: summer }),
    api.call("PATCH /seasons/{id}", { id: seasonId, body: { name: "Ours" } }),
    api.call("PUT /seasons/{id}/rules", { id: seasonId, body: { rules: { formula: "1" } } }),
    api.call("DELETE /seasons/{id}", { id: seasonId }),
  ].map(refusal))
    expect(await call).toMatchObject(READ_ONLY);
  const player = await api.call("POST /players", { body: { name: "Ann" } });
  await api.call("PUT /leagues/{id}/players/{playerId}", {
    id,
    playerId: player.id,
    body: { role: "guest" },
  });
  const copy = await api.call("POST /leagues/{id}/duplicate", { id });
  await api.call("PATCH /seasons/{id}", { id: copy.currentSeasonId, body: { name: "Ours" } });

  await api.call("POST /seasons/{id}/archive", { id: seasonId });
  await home.api.call("PATCH /seasons/{id}", { id: league.currentSeasonId, body: { name: "Early spring" } });
  const added = await home.api.call("POST /leagues/{id}/seasons", { id: league.id, body: summer });
  await arrived(league.id);
  expect((await read()).seasons).toMatchObject([{ name: "Summer" }, { name: "Spring", isArchived: true }]);
  expect(await api.call("POST /seasons/{id}/reopen", { id: seasonId })).toMatchObject({
    name: "Early spring",
  });
  await home.api.call("DELETE /seasons/{id}", { id: added.id });
  await arrived(league.id);
  expect((await read()).seasons).toMatchObject([{ id: seasonId }]);

  await home.api.call("POST /core/leave");
  expect((await home.api.call("GET /sharing")).offered).toEqual([]);
  await expect.poll(received).toEqual([]);
  await api.call("PATCH /leagues/{id}", { id, body: { name: "Ours" } });
  expect(await api.all("GET /leagues/{id}/players", { id })).toMatchObject([{ name: "Ann", role: "guest" }]);
});

test("a theme and a sponsor come with their images, and stay when the branch leaves Core", async () => {
  const { core, home, branch, share, arrived, received } = await startChain();
  const { api } = branch;
  const image = async (bytes) => (await upload(home.api, bytes, "public")).id;
  const bytesOf = async (id) =>
    Buffer.from(await (await fetch(`${branch.url}/api/v1/media/${id}`)).arrayBuffer());
  const [dark] = await home.api.all("GET /themes");
  const theme = await home.api.call("POST /themes", {
    body: { ...dark, name: "House", logoId: await image(tiny.png) },
  });
  const sponsor = await home.api.call("POST /sponsors", {
    body: { name: "Ale & Co", imageId: await image(tiny.gif), views: ["clock"], showsAtBreaks: true },
  });
  const [id, sponsorId] = [await share("theme", theme), await share("sponsor", sponsor)];
  const read = async () => (await api.all("GET /themes")).find((each) => each.id === id);
  const { logoId } = await read();
  expect(await bytesOf(logoId)).toEqual(tiny.png);
  expect(await bytesOf((await api.all("GET /sponsors"))[0].imageId)).toEqual(tiny.gif);

  await api.call("POST /themes/{id}/default", { id });
  for (const call of [
    api.call("PATCH /themes/{id}", { id, body: { name: "Ours" } }),
    api.call("DELETE /themes/{id}", { id }),
    api.call("PATCH /sponsors/{id}", { id: sponsorId, body: { name: "Ours" } }),
    api.call("DELETE /sponsors/{id}", { id: sponsorId }),
  ].map(refusal))
    expect(await call).toMatchObject(READ_ONLY);

  await home.api.call("PATCH /themes/{id}", { id: theme.id, body: { font: "barlow" } });
  await arrived(theme.id);
  expect(await read()).toMatchObject({ font: "barlow", logoId, isDefault: true });
  await home.api.call("PATCH /themes/{id}", { id: theme.id, body: { logoId: await image(tiny.jpeg) } });
  await arrived(theme.id);
  expect(await bytesOf((await read()).logoId)).toEqual(tiny.jpeg);
  expect(branch.sql("SELECT id FROM media")).toHaveLength(2);

  await api.call("POST /core/leave");
  expect(await received()).toEqual([]);
  expect(await api.call("PATCH /themes/{id}", { id, body: { name: "Ours" } })).toMatchObject({
    isDefault: true,
  });
  expect((await core.admin.call("GET /admin/offers")).items).toMatchObject([
    { recipients: 0 },
    { recipients: 0 },
  ]);
  expect(await refusal(api.call("PUT /sharing/offers/{id}", { id, body: { kind: "theme" } }))).toMatchObject({
    code: "no_core",
  });
});

test("a template in another currency is not taken in, and what a form would refuse is refused", async () => {
  const { core, home, branch, share, arrived, received } = await startChain();
  const { api } = branch;
  await api.call("PATCH /venue", { body: { currency: "JPY" } });
  const template = await ownTemplate(home.api, "Deepstack");
  expect(await share("template", template, "otherCurrency")).toBe(null);
  expect(await received()).toMatchObject([
    { problem: expect.stringContaining("priced in EUR, and this venue uses JPY") },
  ]);
  expect(await namesOf(api, "GET /buyin-configs")).toEqual([]);
  await api.call("PATCH /venue", { body: { currency: "EUR" } });
  await arrived(template.id);

  const own = { id: home.id, offerId: template.id, recipientId: home.id };
  expect(
    await refusal(core.admin.call("PUT /admin/venues/{id}/offers/{offerId}/recipients/{recipientId}", own)),
  ).toMatchObject({ code: "own_offer" });
  const builtin = { id: (await home.api.all("GET /tournament-templates"))[0].id, body: { kind: "template" } };
  expect(await refusal(home.api.call("PUT /sharing/offers/{id}", builtin))).toMatchObject({ status: 404 });

  const offer = await core.platform.db.asVenue(home.id, (tx) =>
    core.records.get(tx, home.id, "offer", template.id),
  );
  offer.content.chipSet.name = "Changed";
  offer.content.buyinConfig.buyIn.rake = [{ category: "house", amount: 5001 }];
  const body = { records: [{ kind: "offer", id: template.id, value: offer }], position: null };
  const length = branch.journalLength();
  await home.link().ask("PUT /link/records", { body });
  await expect
    .poll(async () => (await api.call("GET /core")).core.waiting)
    .toMatchObject([
      { why: expect.stringContaining("cannot be taken in. buyinConfig.buyIn.amount: Is less than its rake") },
    ]);
  expect(branch.journalLength()).toBe(length);
  await setPrice(home.api, template, 7000);
  await arrived(template.id);
  expect((await api.call("GET /core")).core.waiting).toEqual([]);
});
