// What needs no test runner, so that browser tests can use it too.
import { bust, openTournament } from "./api.ts";

export const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

export async function playerNamed(api, name) {
  const found = (await api.all("GET /players", { query: { q: name } })).find((each) => each.name === name);
  return found ?? api.call("POST /players", { body: { name } });
}

/** Buys these players in and starts. `finish` ends it with them in this order, and returns the last bust. */
export async function seat(api, id, players) {
  const entries = [];
  for (const each of players) {
    const playerId = (typeof each === "string" ? await playerNamed(api, each) : each).id;
    entries.push(await api.call("POST /tournaments/{id}/entries", { id, body: { playerId } }));
  }
  await api.call("POST /tournaments/{id}/start", { id });
  async function finish() {
    await api.call("POST /tournaments/{id}/registration/close", { id });
    let last;
    for (const entry of entries.slice(1).reverse()) last = await bust(api, id, entry);
    return last;
  }
  return { entries, finish };
}

export const mark = (api, id, nightId, isMarked = true) =>
  api.call("PUT /series/{id}/nights/{nightId}", { id, nightId, body: { isMarked } });

/** A finished night, with the winner first. With a `seriesId`, it is marked beforehand. */
export async function playNight(api, players, { seriesId, ...options } = {}) {
  const { id } = await openTournament(api, options);
  if (seriesId) await mark(api, seriesId, id);
  const { entries, finish } = await seat(api, id, players);
  return { id, entries, lastBust: await finish() };
}

export const standardId = async (api) =>
  (await api.all("GET /tournament-templates")).find(({ name }) => name === "Standard").id;
