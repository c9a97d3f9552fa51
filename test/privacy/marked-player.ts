import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { bust, buyIn, openTournament, refusal } from "../support/api.ts";
import { backUpNow, venueWithBackups } from "../support/backups.ts";
import { importFiles, openLeague } from "../support/history.ts";
import { tiny, upload, withExif } from "../support/images.ts";
import { planEvent } from "../support/lobby.ts";
import { claim, pinOf, wrongPin } from "../support/portal.ts";
import { startPrinter } from "../support/printer.ts";
import { startReceiver } from "../support/receiver.ts";
import { finishing, made, saveOf } from "../support/saves.ts";
import { pairScreen } from "../support/screens.ts";
import { eventually } from "../support/wire.ts";
import { workbookOf } from "../support/workbooks.ts";

export const NAME = "Øzgüra Zylberqvist";
const EMAIL = "ozq@kwyjibo.example";
export const PHOTO = withExif(tiny.jpeg, 1);

/** Each piece of her, also as the search index and a passport spell it. */
export const SECRETS = [
  ...["Øzgüra", "ozgura", "oezguera", "Zylberqvist", "Maidenqvux", "Dupliqate", "Quokkanick", "kwyjibo"],
  ...[
    "5550 1987",
    "55501987",
    "Notequux",
    "Lockerquux",
    "Barquux",
    "Penaltyquux",
    "Refundquux",
    "Adjustquux",
  ],
];

export const SAVE = saveOf({
  players: [
    ...finishing("Ann", "her-id", "Cy").with(1, {
      ...finishing("Ann", "her-id", "Cy")[1],
      Name: { Nickname: "", Firstname: "Øzgüra", Lastname: "Zylberqvist" },
      Info: { Email1: EMAIL, Notes: "Notequux" },
    }),
  ],
  prizes: [40, 15, { Type: 1, Description: `Bounty on ${NAME}`, Amount: 5, CalculatedAmount: 5 }],
  Notes: `${NAME} brings the cake`,
  History: made("GameHistory", {
    History: [made("GameHistoryItem", { Time: 1, Text: `${NAME} busted by Ann` })],
  }),
});
export const LIST = `Name,Email,Locker\n${NAME},${EMAIL},Lockerquux\nListed Larry,larry@example.com,2\n`;
const OTHER_SAVE = saveOf({ id: "night-2", start: "2025-03-13T19:00:00Z", players: finishing("Ann", "Cy") });

async function importHer(api) {
  await importFiles(api, { "zylberqvist wins.tdt": SAVE, "other.tdt": OTHER_SAVE });
  await importFiles(api, { "members.csv": Buffer.from(`\ufeff${LIST}`, "utf16le") });
  const rows = [["First name", "Last name"], NAME.split(" "), ["Sheet", "Sheila"]];
  await importFiles(api, { "members.xlsx": workbookOf([{ name: "Members", rows }]) });
  const [{ id }] = await api.all("GET /players", { query: { q: NAME } });
  return id;
}

async function describeHer(api, id) {
  const edit = (body) => api.call("PATCH /players/{id}", { id, body });
  await edit({ name: "Øzgüra Maidenqvux" });
  await edit({ name: NAME, nickname: "Quokkanick", phone: "+45 5550 1987" });
  const duplicate = await api.call("POST /players", {
    body: { name: "Ozgura Dupliqate" },
    idempotencyKey: "her-duplicate",
  });
  for (const each of [id, duplicate.id])
    await api.call("PUT /players/{id}/photo", { id: each, body: { mediaId: (await upload(api, PHOTO)).id } });
  await api.call("POST /players/{id}/merges", { id, body: { duplicateId: duplicate.id } });
  await api.call("PUT /players/{id}/bar", { id, body: { reason: "Barquux" } });
  await api.call("DELETE /players/{id}/bar", { id });
  await api.call("POST /players/{id}/card/replace", { id });
}

async function wireUp(venue) {
  const { api, dataDir } = venue;
  const hook = await api.call("POST /webhooks", {
    body: { name: "Lights", url: (await startReceiver()).url },
  });
  writeFileSync(join(dataDir, "programs.txt"), "Echo = /bin/cat\n");
  const actions = [
    { type: "webhook", webhookId: hook.id },
    { type: "run_command", program: "Echo" },
    { type: "show_message", text: "Out: {player}", seconds: 120, target: { kind: "all" } },
    { type: "announce", text: `Drinks are on ${NAME}` },
  ];
  await api.call("POST /automation/rules", { body: { trigger: "player.busted", actions } });
  const printer = await startPrinter();
  onTestFinished(printer.stop);
  await printer.stop();
  const body = { name: "Desk", ...printer.address, printsEverySale: true };
  return { printer, printerId: (await api.call("POST /printers", { body })).id };
}

async function writeOfHer(venue, { leagueId, eventId, bob }) {
  const { api } = venue;
  const text = `Ask ${NAME} for the key`;
  const screen = await pairScreen(venue, { name: "Bar" });
  const settings = { welcome: { headline: `Happy birthday, ${NAME}`, message: "" } };
  await api.call("PATCH /screens/{id}", { id: screen.id, body: { settings } });
  await api.call("POST /signs", {
    body: { name: "Champion", content: { type: "custom_html", html: `<p>${text}` } },
  });
  await api.call("PUT /lobby/house-rules", { body: { text } });
  await api.call("PATCH /leagues/{id}", { id: leagueId, body: { description: text } });
  await api.call("PUT /events/{id}/changes", {
    id: eventId,
    body: { notes: "Call 55 50 19 87, or ZYLBERQVIST, Ozgura" },
  });
  const customFields = [{ label: "Next of kin", value: `${NAME}, ${EMAIL}` }];
  await api.call("PATCH /players/{id}", { id: bob.playerId, body: { notes: text, customFields } });
  await api.call("POST /drawers", { body: { float: 0 } }).then(({ id }) =>
    api.call("POST /drawers/{id}/movements", {
      id,
      body: { direction: "in", amount: 100, reason: `Tip from ${NAME}` },
    }),
  );
  return screen;
}

async function play(api, playerId, { leagueId, seasonId }) {
  const settings = { leagueIds: [leagueId], payouts: { basisPoints: [7000, 3000] } };
  const { id } = await openTournament(api, { settings });
  const post = (path, body, more) => api.call(`POST /tournaments/{id}/${path}`, { id, body, ...more });
  const first = await post("entries", { playerId });
  const [sale] = await api.all("GET /tournaments/{id}/sales", { id });
  await post("sales/{saleId}/refund", { reason: "Refundquux" }, { saleId: sale.id });
  const her = await post("entries", { playerId });
  const [bob, cat] = [await buyIn(api, id, "Bob Jones"), await buyIn(api, id, "Cat Brown")];
  await post("start");
  await post("registration/close");
  await post("penalties", { entryId: her.id, kind: "warning", reason: "Penaltyquux, towards Bob Jones" });
  await post("penalties", { entryId: bob.id, kind: "warning", reason: "Swore at Zylberqvist" });
  await bust(api, id, cat, her);
  await bust(api, id, her, bob);
  const { tab: owed } = (await api.all("GET /tournaments/{id}/tabs", { id })).find(
    (row) => row.playerId === playerId,
  );
  await post("payments", { playerId, direction: "payOut", amount: owed });
  const adjust = (body) => api.call("POST /seasons/{id}/adjustments", { id: seasonId, body });
  await adjust({ playerId, points: 3, reason: "Adjustquux" });
  await adjust({ playerId: bob.playerId, points: 1, reason: `Drove ${NAME} home` });
  return { tournamentId: id, first, her, bob, cat };
}

/** A venue in which one player's name is everywhere that it can be. */
export async function venueWithHer() {
  const venue = await venueWithBackups();
  const { api, url } = venue;
  const id = await importHer(api);
  await describeHer(api, id);
  const wiring = await wireUp(venue);
  const league = await openLeague(api, {}, { name: "Tuesday League" });
  await api.call("PUT /leagues/{id}/players/{playerId}", {
    id: league.leagueId,
    playerId: id,
    body: { role: "member" },
  });
  const night = await play(api, id, league);
  await api.call("PUT /players/{id}/namesakes/{otherId}", { id: night.bob.playerId, otherId: id });

  const pin = await pinOf(api, id);
  const phone = await claim(url, NAME, pin);
  await refusal(claim(url, NAME, wrongPin(pin)));
  const { id: eventId } = await planEvent(api, {
    notes: `In honour of ${NAME}`,
    settings: { maxPlayers: 2 },
  });
  await phone.call("POST /play/me/reservations", { body: { eventId } });
  for (const { playerId } of [night.bob, night.cat])
    await api.call("PUT /events/{id}/reservations/{playerId}", { id: eventId, playerId, body: {} });
  await phone.call("PUT /play/me/erasure-request");
  const screen = await writeOfHer(venue, { ...league, eventId, bob: night.bob });

  const upload = await api.call("POST /player-imports", { file: new Blob([LIST]) });
  await eventually(async () => {
    venue.pass(10);
    const outcomes = (await api.all("GET /automation/log")).flatMap((firing) => firing.outcomes);
    expect(outcomes.filter(({ status }) => status === "pending")).toEqual([]);
  });
  const backup = await backUpNow(api);
  const { code: card } = await api.call("GET /players/{id}/card", { id });
  return {
    ...venue,
    ...league,
    ...night,
    ...wiring,
    id,
    pin,
    phone,
    eventId,
    screen,
    backup,
    card,
    uploadId: upload.id,
  };
}
