import { createClient } from "#client/http.ts";

export const ADMIN_PIN = "4821";

/** The typed client, logged in. */
export async function logIn(url, operator = "Admin", pin = ADMIN_PIN) {
  const { token } = await createClient({ baseUrl: url }).call("POST /auth/login", {
    body: { operator, pin },
  });
  return { ...createClient({ baseUrl: url, token: () => token, timeoutMs: 30_000 }), token };
}

/** The problem that a call is refused with. */
export function refusal(call) {
  return call.then(
    (reply) => Promise.reject(new Error(`Expected a refusal, and got ${JSON.stringify(reply)}`)),
    (error) => error.problem ?? Promise.reject(error),
  );
}

export function tablesOf(count, seats = 9) {
  return Array.from({ length: count }, (_, index) => ({ name: `Table ${index + 1}`, seats }));
}

export async function buyIn(api, id, name, body = {}) {
  const player = await api.call("POST /players", { body: { name } });
  return api.call("POST /tournaments/{id}/entries", { id, body: { playerId: player.id, ...body } });
}

/** A tournament from the Standard template. `players` is a list of names, or a count. */
export async function openTournament(api, { players = 0, start = false, name = "Tuesday", ...body } = {}) {
  const templates = await api.all("GET /tournament-templates");
  const templateId = templates.find((template) => template.name === "Standard").id;
  const { id } = await api.call("POST /tournaments", { body: { name, templateId, ...body } });
  const names = Array.isArray(players)
    ? players
    : Array.from({ length: players }, (_, index) => `Player ${index + 1}`);
  const entries = [];
  for (const each of names) entries.push(await buyIn(api, id, each));
  if (start) await api.call("POST /tournaments/{id}/start", { id });
  return { id, entries };
}

export function bust(api, id, entry, ...by) {
  return api.call("POST /tournaments/{id}/busts", {
    id,
    body: { busts: [{ entryId: entry.id, by: by.map((each) => each.id) }] },
  });
}
