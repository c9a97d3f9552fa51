import { tablesOf } from "../../support/api.ts";
import { openGame, playOut } from "./game.ts";

const reason = "The floor's ruling";

async function workTheClock(stage) {
  const game = await openGame(stage, "Standard", 3, { name: "Clockwork" });
  const { id, post, put } = game;
  await stage.api.call("PATCH /tournaments/{id}", {
    id,
    body: { name: "Paused", settings: { maxPlayers: 30 } },
  });
  await post("start");
  await post("clock/next");
  await post("clock/add-time", { seconds: 60 });
  await post("clock/undo", { actionId: (await game.latest()).actionId });
  await post("clock/break", { minutes: 5 });
  await post("clock/break/end");
  await post("shot-clock/start");
  await post("shot-clock/stop");
  await stage.restoreBackup();
  for (const { id, stage: state } of await stage.api.all("GET /tournaments")) {
    if (state === "playing")
      await stage.api.call("POST /tournaments/{id}/clock/resume", { id, body: { applyLostTime: true } });
  }
  await post("clock/pause");
  await put("clock/pause-reason", { reason: "ruling" });
  stage.keys.pausedId = id;
}

async function workTheFloor(stage) {
  const game = await openGame(stage, "Standard", 11, { name: "Floor Show", tables: tablesOf(2, 4) });
  const { id, post, put, undo, entries } = game;
  const remove = (path, request) => stage.api.call(`DELETE /tournaments/{id}/${path}`, { id, ...request });
  await post("start");
  await post("alternates/call");
  await post("alternates/skip");
  await undo(await game.latest());
  await game.bust(entries[7]);
  await post("tables", { name: "Spare", seats: 6 });
  while ((await game.list("alternates")).length > 0) await post("alternates/seat");

  const [first, second, spare] = await game.list("tables");
  const tableId = first.id;
  const request = { id, tableId: spare.id, body: { name: "Snug", seats: 8 } };
  await stage.api.call("PATCH /tournaments/{id}/tables/{tableId}", request);
  await put("tables/{tableId}/button", { seat: 1 }, { tableId });
  await post("moves", { entryId: entries[0].id, to: { tableId: spare.id, number: 8 } });
  await undo(await game.latest());
  await post("balance/{moveId}/dismiss", {}, { moveId: (await game.get("balance")).moves[0]?.id ?? "break" });
  await post("tables/{tableId}/break", {}, { tableId: second.id });
  await undo(await game.latest());

  await post("head-count");
  await put("head-count/tables/{tableId}", { heads: 1 }, { tableId });
  await remove("head-count");
  await put("entries/{entryId}/attendance", { isAbsent: true }, { entryId: entries[1].id });
  await post("penalties", { entryId: entries[1].id, kind: "warning", reason });
  await undo(await game.latest());
  await post("penalties", { entryId: entries[1].id, kind: "hands", amount: 3, reason });
  await post("penalties/{penaltyId}/end", {}, { penaltyId: (await game.list("penalties"))[0].actionId });
  await post("chips/adjustments", { cause: "foundChips", chips: 100 });
  await undo(await game.latest());
  await post("chips/color-ups", { value: 25 });
  await post(
    "entries/{entryId}/remove",
    { removal: "disqualified", stack: 500, reason },
    { entryId: entries[2].id },
  );

  await post("registration/close");
  await post("hand-for-hand/start");
  await put("hand-for-hand/tables/{tableId}", { isDone: true }, { tableId });
  await post("hand-for-hand/next");
  stage.wait(3);
  await post("hand-for-hand/end");
  await playOut(game);
}

async function correctTheBooks(stage) {
  const settings = {
    buyIn: { amount: 10_000, bounty: 2000 },
    bounty: { kind: "mystery", envelopesFrom: "byHand" },
    rebuy: { max: 2, amount: 5000, chips: 10_000 },
    addOn: { max: 1, amount: 2500, chips: 5000 },
    pool: { sidePrizes: [{ name: "High hand", amount: 1000 }] },
  };
  const game = await openGame(stage, "Standard", 8, { name: "Mystery Night", settings });
  const { id, post, put, undo, bust } = game;
  const [ann, bo, cy, di, ed, flo, gus, hal] = game.entries;
  const saleOf = async ({ playerId }) => (await game.list("sales", { query: { playerId } }))[0].id;
  await undo(await game.latest());
  await post("sales/{saleId}/refund", { reason }, { saleId: await saleOf(gus) });
  const amendment = { id, saleId: await saleOf(flo), body: { tender: "card", reason } };
  await stage.api.call("PATCH /tournaments/{id}/sales/{saleId}", amendment);
  await post("entries", { playerId: hal.playerId, tender: "owes" });
  await post("payments", { playerId: hal.playerId, direction: "collect", amount: 10_000 });
  await undo(await game.latest());
  await post("start");

  const { actionId } = await bust(flo, ann);
  await put("busts/{actionId}", { busts: [{ entryId: flo.id, by: [bo.id] }], reason }, { actionId });
  await post("add-ons", { entryId: ann.id });
  await undo(await game.latest());
  await post("add-ons", { entryId: bo.id });
  await post("side-prizes", { name: "High hand", entryId: cy.id });
  await undo(await game.latest());
  await post("side-prizes", { name: "High hand", entryId: di.id });
  await post("registration/close");
  await post("payouts/publish");
  await post("registration/reopen");
  await post("registration/close");
  await post("payouts/publish");
  await post("envelopes/start");
  await bust(ed, ann);
  await post("envelopes/{entryId}/open", {}, { entryId: ed.id });

  for (const entry of (await game.stillIn()).slice(3)) await bust(entry, ann);
  const stacks = (await game.stillIn()).map((entry, at) => ({ entryId: entry.id, stack: 9000 - at }));
  async function deal() {
    const { basis, even } = await post("deal/quote", { stacks });
    const shares = stacks.map((stack, at) => ({ ...stack, amount: even[at] }));
    await post("deal", { basis, method: "even", shares, endsPlay: false, acceptsGap: true });
  }
  await deal();
  await undo(await game.latest());
  await deal();
  await playOut(game);
  await post("reopen", { reason });
  await post("finish");
}

/** An undo needs a table that another tournament has taken since. */
async function loseTable(stage) {
  const tables = [];
  while (tables.length < 2) tables.push({ roomTableId: (await stage.api.call("POST /room/tables")).id });
  const game = await openGame(stage, "Standard", 2, { name: "Moved Over", tables: [tables[0]] });
  await game.post("start");
  await playOut(game);
  await openGame(stage, "Turbo", 0, { name: "Squatters", tables: [tables[0]] });
  await game.post("reopen", { reason });
  await game.undo((await game.list("busts"))[0]);
}

async function cancelOne(stage) {
  await (await openGame(stage, "Turbo", 2, { name: "Called Off" })).post("cancel");
}

async function leaveOneRunning({ api, keys }) {
  keys.runningId = (await api.all("GET /tournaments")).find(({ name }) => name === "Kettle Classic").id;
}

export const nights = [workTheClock, workTheFloor, correctTheBooks, loseTable, cancelOne, leaveOneRunning];
