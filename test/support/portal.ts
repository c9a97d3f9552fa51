import { createClient } from "#client/http.ts";

export const pinOf = async (api, id) => (await api.call("GET /players/{id}/claim", { id })).pin;

export const wrongPin = (pin) => String((Number(pin) + 1) % 1_000_000).padStart(6, "0");

/** The typed client, as a player's phone. */
export async function claim(url, name, pin) {
  const { token } = await createClient({ baseUrl: url }).call("POST /play/claim", { body: { name, pin } });
  return { ...createClient({ baseUrl: url, token: () => token, timeoutMs: 30_000 }), token };
}

export async function phoneOf({ url, api }, { playerId, name }) {
  return claim(url, name, await pinOf(api, playerId));
}
