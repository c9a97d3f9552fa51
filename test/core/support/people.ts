export const PASSWORD = "river card nine";

/** A new Felt profile. `api` is signed in as it. */
export async function signUp(core, name, details = {}) {
  const handle = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ".");
  const body = { name, handle, password: PASSWORD, ...details };
  const { token, person, recoveryCode } = await core.client().call("POST /people", { body });
  return { ...person, token, recoveryCode, api: core.client(token) };
}

/** Links a profile to a player of a venue from `core.addVenue`. */
export async function linkPlayer(core, leaf, playerId, person) {
  const sql = "INSERT INTO profile_links (venue_id, player_id, person_id) VALUES ($1, $2, $3)";
  await core.sql(sql, leaf.id, playerId, person.id);
}
