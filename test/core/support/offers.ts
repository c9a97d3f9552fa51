/** A template with a buy-in config of its own, and built-ins for the rest. */
export async function ownTemplate(api, name, fields = {}) {
  const standard = (await api.all("GET /tournament-templates")).find((each) => each.name === "Standard");
  const buyIn = await api.call("POST /buyin-configs", {
    body: { name: `${name} prices`, buyIn: { amount: 5000, chips: 20_000 } },
  });
  const body = { ...standard, name, buyinConfigId: buyIn.id, ...fields };
  return api.call("POST /tournament-templates", { body });
}

export const setPrice = (api, { name, buyinConfigId: id }, amount) =>
  api.call("PUT /buyin-configs/{id}", {
    id,
    body: { name: `${name} prices`, buyIn: { amount, chips: 20_000 } },
  });

export const ownLeague = (api, name) =>
  api.call("POST /leagues", {
    body: { name, season: { name: "Spring", startsOn: "2026-01-01", rules: { formula: "10" } } },
  });
