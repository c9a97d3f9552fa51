import { phoneOf } from "./portal.ts";

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** A plan from the Standard template, and its dates. */
export async function planEvent(api, body = {}) {
  const templates = await api.all("GET /tournament-templates");
  const templateId = templates.find((template) => template.name === "Standard").id;
  const plan = await api.call("POST /event-plans", {
    body: { name: "Friday Freezeout", templateId, firstDate: "2026-03-06", time: "19:00", ...body },
  });
  const dates = async () => (await api.all("GET /events")).filter(({ planId }) => planId === plan.id);
  return { plan, dates, id: (await dates())[0]?.id };
}

/** Adds a player for each name, and gives what staff and phones do about one event. */
export async function deskFor({ api, url }, id, names) {
  const ids = {};
  for (const name of names) ids[name] = (await api.call("POST /players", { body: { name } })).id;
  const route = "/events/{id}/reservations/{playerId}";
  const reserve = (name, body = {}) => api.call(`PUT ${route}`, { id, playerId: ids[name], body });
  return {
    ids,
    reserve,
    async reserveAll(all = names) {
      for (const name of all) await reserve(name);
    },
    cancel: (name) => api.call(`DELETE ${route}`, { id, playerId: ids[name] }),
    phone: (name) => phoneOf({ url, api }, { playerId: ids[name], name }),
    /** Such as `["Ann reserved", "Bo waiting 1"]`. */
    queue: async () =>
      (await api.all("GET /events/{id}/reservations", { id })).map(({ name, status, position }) =>
        [name, status, position].filter(Boolean).join(" "),
      ),
    seats: async () => (await api.call("GET /events/{id}", { id })).seats,
  };
}
