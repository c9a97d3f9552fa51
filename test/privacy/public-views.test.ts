import { expect, test } from "vitest";
import { builtinThemes } from "#domain/screens/themes.ts";
import { signTemplates } from "#domain/signage/templates/index.ts";
import { bust, openTournament, tablesOf } from "../support/api.ts";
import { openLeague } from "../support/history.ts";
import { tiny, upload } from "../support/images.ts";
import { health, pairScreen } from "../support/screens.ts";
import { startVenue } from "../support/venue.ts";
import { PUBLIC_ROUTES, PUBLIC_TOPICS, strangerAt } from "./stranger.ts";

/** Every piece of text that must stay private holds this mark. */
const MARK = "zzq";
const PHONE = "55500199";

const CAST = [
  { name: "Zzqhilda Zzqhidden", nickname: "Zzqghost", nameChoice: "hidden" },
  { name: "Shona Zzqshort", nickname: "Zzqtiny", nameChoice: "short" },
  { name: "Zzqnick Zzqnamed", nickname: "The Shark", nameChoice: "nickname" },
  { name: "Fred Fullname", nickname: "Zzqfreddy", nameChoice: "full" },
  { name: "Zzqnone Zzqwithout", nameChoice: "nickname" },
  { name: "Zzqmerged Zzqkeeper", nameChoice: "full" },
  { name: "Zzqalter Zzqnate", nameChoice: "hidden" },
];
const SHOWN = ["Shona Z.", "The Shark", "Fred Fullname"];

/** A stranger has no PIN and no account, and so hears only their refusals. */
const TAKE_A_PIN = [
  "POST /auth/login",
  "POST /auth/sign-on/start",
  "POST /auth/sign-on/finish",
  "POST /play/claim",
];

const contacts = (at) => ({
  email: `zzqmail${at}@example.com`,
  phone: `+45 ${PHONE}${at}`,
  notes: "Zzqnote: owes the bar",
  customFields: [{ label: "Zzqlabel", value: "Zzqvalue" }],
});

async function markedNight() {
  const venue = await startVenue();
  const { api, url, sql } = venue;
  const add = (body, at) => api.call("POST /players", { body: { ...body, ...contacts(at) } });
  const players = [];
  for (const [at, body] of CAST.entries()) players.push(await add(body, at));
  const twin = await add({ name: "Zzqtwin", nameChoice: "hidden" }, 9);
  await api.call("POST /players/{id}/merges", { id: players[5].id, body: { duplicateId: twin.id } });
  const [photo, logo] = [await upload(api, tiny.png), await upload(api, tiny.png, "public")];
  await api.call("PUT /players/{id}/photo", { id: players[0].id, body: { mediaId: photo.id } });
  await api.call("PATCH /https", { body: { mode: "own" } });
  const theme = await api.call("POST /themes", { body: { ...builtinThemes[0], logoId: logo.id } });
  const { key, brief } = await pairScreen(venue, { settings: { themeId: theme.id } });
  const { type, build } = signTemplates.find((template) => template.type === "league_table");
  const content = { type, card: build({ orientation: "landscape" }) };
  const sign = await api.call("POST /signs", { body: { name: "League", content } });
  await api.call("POST /signs/{id}/show", { id: sign.id, body: {} });
  const said = { text: "Out: {player}, by {eliminator}", target: { kind: "all" } };
  const actions = ["show_message", "announce"].map((type) => ({ type, ...said }));
  await api.call("POST /automation/rules", { body: { trigger: "player.busted", actions } });

  const { leagueId, seasonId } = await openLeague(api);
  const { id } = await openTournament(api, {
    tables: tablesOf(2, 3),
    settings: {
      buyIn: { amount: 10_000, bounty: 4000 },
      bounty: { kind: "progressive" },
      leagueIds: [leagueId],
    },
  });
  const post = (path, body, params) => api.call(`POST /tournaments/{id}/${path}`, { id, body, ...params });
  const entries = [];
  for (const player of players) entries.push(await post("entries", { playerId: player.id }));

  const { templateId } = await api.call("GET /tournaments/{id}", { id });
  const plan = {
    name: "Sunday",
    templateId,
    firstDate: "2026-03-08",
    time: "15:00",
    settings: { maxPlayers: 2 },
  };
  await api.call("POST /event-plans", { body: plan });
  const eventId = (await api.all("GET /events")).at(-1).id;
  for (const { id: playerId } of players)
    await api.call("PUT /events/{id}/reservations/{playerId}", { id: eventId, playerId, body: {} });

  const reason = "Zzqreason";
  await api.call("POST /seasons/{id}/adjustments", {
    id: seasonId,
    body: { playerId: players[0].id, points: 50, reason },
  });

  const ids = [id, eventId, key, logo.id, photo.id, players[0].id, entries[0].id, seasonId, "1"];
  ids.push(sign.id, sign.bundle.split("/").at(-1));
  const stranger = strangerAt(url, {
    ids,
    guesses: [MARK, "Zzqhilda Zzqhidden", "Shona Zz", "Zzqfreddy", contacts(0).email, PHONE],
    bodies: {
      "POST /screens/reports": { key, health },
      "POST /signs/{id}/reports": { key, fault: null },
      "POST /play/claim": { name: "The Shark", pin: "000000" },
    },
  });
  const rows = sql("SELECT id, card_code FROM players").flatMap(Object.values);
  const secrets = [MARK, "Shona Zz", PHONE, photo.id, ...rows, ...entries.map((entry) => entry.id)];

  async function walk() {
    const { effects } = await brief();
    const speech = effects.findLast((effect) => effect.kind === "speech");
    if (speech && !ids.includes(speech.id)) ids.push(speech.id);
    const heard = await stranger.walk();
    const leaks = heard.flatMap(({ from, text }) =>
      secrets.flatMap((secret) => {
        const at = text.toLowerCase().indexOf(secret.toLowerCase());
        return at < 0 ? [] : [`${from}: ${text.slice(Math.max(0, at - 30), at + 50)}`];
      }),
    );
    return { leaks: [...new Set(leaks)], all: heard.map(({ text }) => text).join("\n") };
  }
  return { ...venue, id, players, entries, post, stranger, walk };
}

test("no public route or topic gives away a contact, an unchosen name or an id, at any stage", async () => {
  const { api, id, players, entries, post, pass, stranger, walk } = await markedNight();
  const [hidden, short, nicknamed, full, nameless, merged, alternate] = entries;
  /** `signs` show that the stage was reached, and that the stranger saw it. */
  async function check(stage, ...signs) {
    const { leaks, all } = await walk();
    expect(leaks, stage).toEqual([]);
    for (const sign of [...SHOWN, ...signs]) expect(all.match(sign), `${sign} ${stage}`).not.toBeNull();
  }

  await check(
    "before the start",
    '"state":"idle"',
    '"alternates":1',
    '"reserved":2,"waiting":5',
    "SUMMARY:Sunday",
  );

  await post("start");
  pass(1000);
  await post("redraw");
  await post("penalties", { entryId: hidden.id, kind: "warning", reason: "Zzqreason" });
  await api.call("PUT /players/{id}/bar", { id: players[3].id, body: { reason: "Zzqbarred" } });
  await check("with moves pending", /"moveCount":[1-9]/);

  await bust(api, id, merged, hidden);
  await post("alternates/call");
  await check(
    "with an alternate called and a bounty won",
    '"knockouts":1',
    '"largest":6000',
    "Out: Anonymous, by Anonymous",
  );

  await post("alternates/seat");
  await post("registration/close");
  await post("hand-for-hand/start");
  await bust(api, id, nameless, short, nicknamed);
  await check("hand for hand", /"handForHand":\{/);

  await post("hand-for-hand/end");
  await bust(api, id, alternate, hidden);
  await post(
    "entries/{entryId}/remove",
    { removal: "forfeited", stack: 100, reason: "Zzqcheat" },
    { entryId: full.id },
  );
  await post("redraw");
  const stacks = [hidden, short, nicknamed].map((entry, at) => ({ entryId: entry.id, stack: 9000 - at }));
  await post("chip-counts", { counts: stacks });
  await check("at the final table", /"finalTable":\{/, '"stack":9000');

  const { basis, even } = await post("deal/quote", { stacks });
  const shares = stacks.map((stack, at) => ({ ...stack, amount: even[at] }));
  await post("deal", { basis, method: "even", shares, endsPlay: false, acceptsGap: true });
  await check("after a deal", '"hasDeal":true');

  await bust(api, id, nicknamed, hidden);
  await bust(api, id, short, hidden);
  await check("once finished", '"phase":"completed"', /"podium":\[\{"place":1,"name":null/);

  const unanswered = [...PUBLIC_ROUTES, ...PUBLIC_TOPICS].filter(
    (key) => !stranger.answered.has(key) && !TAKE_A_PIN.includes(key),
  );
  expect(unanswered, "what needs an id or a body that the stranger must be given").toEqual([]);
});

test("the walk finds a leak in replies, polls and sockets", async () => {
  const { api, id, players, walk } = await markedNight();
  await api.call("PATCH /tournaments/{id}", { id, body: { name: `Ask ${players[0].id}` } });
  await api.call("PATCH /players/{id}", { id: players[0].id, body: { nameChoice: "full" } });
  const sources = (await walk()).leaks.map((leak) => leak.split(":")[0]);
  expect(sources).toEqual(
    expect.arrayContaining([
      "GET /tournaments/{id}/public/rankings",
      "a search of GET /tournaments/{id}/public/seats",
      "a poll of lobby",
      "the topic tournaments/{id}",
    ]),
  );
});
