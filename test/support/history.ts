import { setTimeout } from "node:timers/promises";
import { bust, openTournament } from "./api.ts";

/** Uploads files, given as content by name. */
export async function draftOf(api, files, choices = {}) {
  const { id } = await api.call("POST /history-drafts");
  for (const [name, content] of Object.entries(files))
    await api.call("POST /history-drafts/{id}/files", { id, query: { name }, file: new Blob([content]) });
  const choose = async (body) =>
    (await api.call("POST /history-drafts/{id}/preview", { id, body, isSlow: true })).preview;

  async function apply() {
    let progress = await api.call("POST /history-drafts/{id}/apply", { id });
    while (progress.state !== "done") {
      if (progress.state === "stopped") throw new Error(`The import stopped: ${progress.problem}`);
      progress = await setTimeout(20).then(() => api.call("GET /history-drafts/{id}/progress", { id }));
    }
    const { preview, importId } = await api.call("GET /history-drafts/{id}", { id });
    return { ...preview, importId, ids: preview.items.map((item) => item.id) };
  }
  return { preview: await choose(choices), choose, apply };
}

export const importFiles = async (api, files, choices) => (await draftOf(api, files, choices)).apply();

export async function openLeague(api, rules = {}, league = {}) {
  const season = { name: "Spring", startsOn: "2020-01-01", rules: { formula: "n - r + 1", ...rules } };
  const { id, currentSeasonId } = await api.call("POST /leagues", {
    body: { name: "Kettle League", season, ...league },
  });
  return { leagueId: id, seasonId: currentSeasonId };
}

export async function playerNamed(api, name) {
  const found = await api.all("GET /players", { query: { q: name } });
  return found.find((player) => player.name === name) ?? api.call("POST /players", { body: { name } });
}

/** Plays a night to its end. `names` are in the order in which they finish, and the winner knocks out the rest. */
export async function playNight(api, names, settings = {}, name = "Tuesday") {
  const { id } = await openTournament(api, { name, settings });
  const entries = [];
  for (const each of names)
    entries.push(
      await api.call("POST /tournaments/{id}/entries", {
        id,
        body: { playerId: (await playerNamed(api, each)).id },
      }),
    );
  await api.call("POST /tournaments/{id}/start", { id });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  let last;
  for (const entry of entries.slice(1).reverse()) last = await bust(api, id, entry, entries[0]);
  return { id, entries, lastBust: last.actionId };
}

/** As rows of rank, name and total. */
export async function tableOf(api, id) {
  return (await api.all("GET /seasons/{id}/standings", { id })).map(({ rank, name, total }) => [
    rank,
    name,
    total,
  ]);
}
