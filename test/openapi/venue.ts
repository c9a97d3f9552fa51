import { createHash } from "node:crypto";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { onTestFinished, vi } from "vitest";
import { DATA_FORMAT } from "#leaf/platform/storage/migrations.ts";
import { dataFolderOf, readFrozen } from "#test/frozen/folder.ts";
import { machineAt, reopen } from "#test/frozen/reopen.ts";
import { listen } from "#test/support/http-server.ts";
import { scratchFolder } from "#test/support/venue.ts";

/** Where the ids for a field or a part of a path are listed, if not at the path before it. */
const LISTS = {
  ...{ playerId: "/players", duplicateId: "/players", otherId: "/players", finalistId: "/players" },
  ...{ operatorId: "/operators", ownerId: "/operators", templateId: "/tournament-templates" },
  ...{ chipSetId: "/chip-sets", blindStructureId: "/blind-structures", buyinConfigId: "/buyin-configs" },
  ...{ payoutStructureId: "/payout-structures", pointsFormulaId: "/points-formulas", leagueId: "/leagues" },
  ...{ blueprintId: "/blueprints", roomTableId: "/room/tables", screenId: "/screens", themeId: "/themes" },
  ...{ playlistId: "/playlists", signId: "/signs", eventId: "/events", planId: "/event-plans" },
  ...{ ticketId: "/tickets", webhookId: "/webhooks", ruleId: "/automation/rules" },
};

function watchDatabase(dataDir) {
  const db = new Sqlite(join(dataDir, "felt.db"), { readonly: true });
  onTestFinished(() => db.close());
  const version = db.prepare("PRAGMA data_version").pluck();
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const rows = () => tables.map((table) => db.prepare(`SELECT * FROM "${table}"`).raw().all());
  const digest = () => createHash("sha256").update(JSON.stringify(rows())).digest("hex");
  let seen = version.get();
  return {
    digest,
    /** Whether anything at all was committed since this was last asked. */
    wasWritten: () => seen !== (seen = version.get()),
    first: (query) => db.prepare(query).pluck().get(),
  };
}

/** The frozen venue, which has used every feature and is in mid-game. It connects to nothing, and has no pulse. */
export async function busyVenue() {
  const { files, record } = readFrozen(DATA_FORMAT);
  const [dataDir, { keys, moment }] = [dataFolderOf(files), record];
  const listener = await listen();
  onTestFinished(listener.close);
  onTestFinished(() => vi.useRealTimers());
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const venue = await reopen(dataDir, machineAt(moment));
  const api = venue.as(keys.session);

  const tokens = { admin: keys.session, player: keys.phone };
  for (const role of ["viewer", "cashier", "floor"]) {
    const [name, pin] = [`Only ${role}`, "1357"];
    await api.call("POST /operators", { body: { name, role, pin } });
    tokens[role] = (await venue.as().call("POST /auth/login", { body: { operator: name, pin } })).token;
  }
  await api.call("POST /operators", { body: { name: "Spare", role: "viewer", pin: "1357" } });
  for (const { id } of await api.all("GET /printers")) await api.call("DELETE /printers/{id}", { id });

  const database = watchDatabase(dataDir);
  const { first } = database;
  const itemsAt = async (path) => (await venue.get(`${path}?limit=1000`, keys.session)).json().items ?? [];
  const ownIn = (items) => items.findLast((item) => !item.isBuiltin) ?? items[0];
  const night = `/tournaments/${keys.runningId}`;
  const [entry, rival] = (await itemsAt(`${night}/entries`)).filter(({ seat }) => seat);
  const seasonId = first("SELECT id FROM seasons ORDER BY rowid DESC");
  await api.call("POST /tournaments/{id}/penalties", {
    id: keys.runningId,
    body: { entryId: rival.id, kind: "minutes", amount: 5 },
  });
  await api.call("POST /seasons/{id}/adjustments", {
    id: seasonId,
    body: { playerId: entry.playerId, points: 1, reason: "Dealt" },
  });
  const mediaId = first("SELECT id FROM media");
  const values = {
    ...{ tournamentId: keys.runningId, nightId: keys.runningId, entryId: entry.id, by: rival.id },
    ...{ tableId: entry.seat.tableId, saleId: ownIn(await itemsAt(`${night}/sales`)).id },
    ...{
      actionId: (await itemsAt(`${night}/busts`))[0].actionId,
      key: keys.screen.key,
      day: "1A",
      line: "1",
    },
    ...{ mediaId, imageId: mediaId, logoId: mediaId, backgroundId: mediaId, purpose: "text" },
    ...{ code: first("SELECT card_code FROM players"), digest: first("SELECT digest FROM history_files") },
    ...{
      url: listener.url,
      issuer: listener.url,
      endpoint: listener.url,
      host: "127.0.0.1",
      path: scratchFolder(),
    },
  };
  for (const [name, path] of Object.entries(LISTS)) values[name] = (await itemsAt(path))[0]?.id;
  const upload = {
    method: "POST",
    token: keys.session,
    payload: "Name\nAnn\n",
    type: "application/octet-stream",
  };
  const ask = (path, { method, token, type, payload, headers }) =>
    venue.inject(`/api/v1${path}`, {
      ...{ method, payload },
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(type && { "content-type": type }),
        ...headers,
      },
    });
  const ids = {
    "/tournaments": keys.runningId,
    "/players": entry.playerId,
    "/media": mediaId,
    "/seasons": seasonId,
    "/operators": first("SELECT id FROM operators WHERE name = 'Spare'"),
    "/history-drafts": (await api.call("POST /history-drafts")).id,
    "/player-imports": (await ask("/player-imports?name=list.csv", upload)).json().id,
  };

  return {
    ...{ dataDir, tokens, database, ask },
    known: (name) => values[name.replace(/Ids$/, "Id")],
    /** The values for the `{parts}` of a path. One of a kind that the venue lacks is undefined. */
    async partsOf(path) {
      const parts = {};
      for (const { 1: name, index } of path.matchAll(/\{(\w+)\}/g)) {
        const list = path.slice(0, index - 1).replace(/\{(\w+)\}/g, (_, each) => parts[each]);
        const listed = async () => ownIn(await itemsAt(list)) ?? {};
        parts[name] = ids[list] ??=
          values[name] ?? (await listed().then((item) => item[name] ?? item.id ?? item.actionId));
      }
      return parts;
    },
  };
}
