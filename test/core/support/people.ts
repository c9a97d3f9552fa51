import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { claim, pinOf } from "../../support/portal.ts";
import { synced } from "./process.ts";

export const PASSWORD = "river card nine";

/** A new Felt profile. `api` is signed in as it. */
export async function signUp(core, name, details = {}) {
  const handle = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ".");
  const body = { name, handle, password: PASSWORD, ...details };
  const { token, person, recoveryCode } = await core.client().call("POST /people", { body });
  return { ...person, token, recoveryCode, api: core.client(token) };
}

export const playerAt = ({ api }, id) => api.call("GET /players/{id}", { id });

/** As on their phone: the player claims their record, and asks to link it. */
export async function offerFor(leaf, id) {
  await leaf.api.call("POST /players/{id}/claim/reset", { id });
  const phone = await claim(leaf.url, (await playerAt(leaf, id)).name, await pinOf(leaf.api, id));
  await synced(leaf.api);
  const { url } = await phone.call("POST /play/me/felt-profile/offer");
  return { phone, url, code: new URL(url).hash.slice(1) };
}

/** Links a profile to a player of a venue from `core.addVenue`, and waits until the venue knows. */
export async function linkPlayer(_core, leaf, playerId, person, choices = {}) {
  const { phone, code } = await offerFor(leaf, playerId);
  const link = await person.api.call("POST /me/links", { body: { code, ...choices } });
  await expect.poll(async () => (await playerAt(leaf, playerId)).feltProfile?.linkedAt).toBe(link.linkedAt);
  await synced(leaf.api);
  return { ...link, phone };
}

/** Restarts a Leaf with its line cut. Returns what mends it. */
export async function cutOff(leaf) {
  const dead = createServer((socket) => socket.destroy());
  await once(dead.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void dead.close());
  const [{ url }] = leaf.sql("SELECT url FROM core_link");
  const point = (to) => leaf.restart(() => leaf.sql("UPDATE core_link SET url = ?", to));
  await point(`https://127.0.0.1:${dead.address().port}`);
  return () => point(url).then(() => synced(leaf.api));
}
