import { logIn, refusal } from "../../support/api.ts";
import { CLIENT, signOn, startProvider } from "../../support/provider.ts";
import { claim, pinOf, wrongPin } from "../../support/portal.ts";

async function issueTokens({ api, keys }) {
  const issue = (name) => api.call("POST /api-tokens", { body: { name, role: "viewer" } });
  const [kept, revoked] = [await issue("Club website"), await issue("Old website")];
  await api.call("POST /api-tokens/{id}/revoke", { id: revoked.id });
  Object.assign(keys, { apiToken: kept.secret, revokedToken: revoked.secret });
}

async function changeStaff({ api, url }) {
  const { id } = await api.call("POST /operators", { body: { name: "Cage", role: "cashier", pin: "1357" } });
  await (await logIn(url, "Cage", "1357")).call("POST /auth/logout");
  await api.call("PATCH /operators/{id}", { id, body: { pin: "2468", isDisabled: true } });
}

async function signOnStaff({ api, url }) {
  const people = { owner: { name: "Owner", groups: ["owners"] } };
  const provider = await startProvider({ redirectUris: [`${url}/signed-on`], people });
  const body = {
    name: "Authentik",
    issuer: provider.issuer,
    ...CLIENT,
    groups: [{ group: "owners", role: "admin" }],
  };
  await api.call("PUT /sign-on", { body: { ...body, clientSecret: "mistyped" } });
  await api.call("DELETE /sign-on");
  await api.call("PUT /sign-on", { body: { ...body, name: "Id", clientSecret: "mistyped" } });
  await api.call("PUT /sign-on", { body });
  const { id } = (await signOn(api, provider, { account: "owner" })).operator;
  await api.call("PATCH /operators/{id}", {
    id,
    body: { hasAccount: false, pin: "1357", passphrase: "a night to be frozen" },
  });
  await signOn(await logIn(url, "Owner", "1357"), provider, { account: "owner" }, { pin: "1357" });
  provider.close();
}

async function sortNamesakes({ api, keys }) {
  const body = { name: "Sam Lee", email: "sam@example.com", customFields: [{ label: "Locker", value: "7" }] };
  const add = async () => (await api.call("POST /players", { body })).id;
  const [id, otherId, duplicateId] = [await add(), await add(), await add()];
  for (const method of ["PUT", "DELETE", "PUT"])
    await api.call(`${method} /players/{id}/namesakes/{otherId}`, { id, otherId });
  await api.call("POST /players/{id}/merges", { id, body: { duplicateId } });
  await api.call("DELETE /players/{id}/merges/{duplicateId}", { id, duplicateId });
  await api.call("POST /players/{id}/card/replace", { id });

  const request = { body: { name: "Sent Twice" }, idempotencyKey: "frozen" };
  keys.repeated = { request, playerId: (await api.call("POST /players", request)).id };
}

async function claimProfiles({ api, url, players, keys }) {
  const [{ id, name }, other] = players;
  await claim(url, other.name, await pinOf(api, other.id));
  await api.call("POST /players/{id}/claim/reset", { id: other.id });
  keys.unclaimed = { name: other.name, pin: await pinOf(api, other.id) };
  keys.phone = (await claim(url, name, await pinOf(api, id))).token;
  await refusal(claim(url, other.name, wrongPin(keys.unclaimed.pin)));
}

export const people = [issueTokens, changeStaff, signOnStaff, sortNamesakes, claimProfiles];
