import { expect, test } from "vitest";
import { openTournament } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

/** Two records, each seated in a tournament of its own. */
async function pair(...details) {
  const { api, restart } = await startVenue();
  const [players, ids] = [[], []];
  for (const body of details) {
    const [player, { id }] = [await api.call("POST /players", { body }), await openTournament(api)];
    await api.call("POST /tournaments/{id}/entries", { id, body: { playerId: player.id } });
    players.push(player.id);
    ids.push(id);
  }
  const [id, duplicateId] = players;
  const nameIn = async (id) => (await api.all("GET /tournaments/{id}/public/rankings", { id }))[0].name;
  return {
    restart,
    shown: () => Promise.all(ids.map(nameIn)),
    edit: (body) => api.call("PATCH /players/{id}", { id, body }),
    merge: () => api.call("POST /players/{id}/merges", { id, body: { duplicateId } }),
    unmerge: () => api.call("DELETE /players/{id}/merges/{duplicateId}", { id, duplicateId }),
  };
}

const NAMES = {
  full: ["Robert Vale", "Bob Dale"],
  short: ["Robert V.", "Bob D."],
  nickname: ["Rocket", "Shark"],
  hidden: [null, null],
};
const robert = (nameChoice) => ({ name: "Robert Vale", nickname: "Rocket", nameChoice });
const bob = (nameChoice) => ({ name: "Bob Dale", nickname: "Shark", nameChoice });

test.each([
  ["full", "full", "Robert Vale"],
  ["full", "short", "Robert V."],
  ["full", "hidden", null],
  ["hidden", "full", null],
  ["nickname", "short", "Rocket"],
  ["short", "nickname", "Shark"],
])("merging %s with %s shows %s, and the undo gives each their own", async (kept, duplicate, merged) => {
  const { shown, merge, unmerge } = await pair(robert(kept), bob(duplicate));
  const before = [NAMES[kept][0], NAMES[duplicate][1]];
  expect(await shown()).toEqual(before);
  await merge();
  expect(await shown()).toEqual([merged, merged]);
  await unmerge();
  expect(await shown()).toEqual(before);
});

test.each([
  ["full", "hidden", ["Robert Vale", null]],
  ["hidden", "full", [null, "Bob Dale"]],
])("a mistaken merge of %s with %s names nobody against their wish", async (kept, duplicate, after) => {
  const { shown, edit, merge, unmerge, restart } = await pair(robert(kept), bob(duplicate));
  await merge();
  await edit({ nameChoice: "full" });
  expect(await shown()).toEqual(["Robert Vale", "Robert Vale"]);
  await restart();
  await unmerge();
  expect(await shown()).toEqual(after);
});

test("a name hidden during a merge stays hidden after it", async () => {
  const { shown, edit, merge, unmerge } = await pair(robert("full"), bob("full"));
  await merge();
  await edit({ nameChoice: "hidden" });
  await unmerge();
  expect(await shown()).toEqual([null, null]);
});

test("a merged player's chosen nickname outlasts a form sent back whole, and can be changed", async () => {
  const { shown, edit, merge, unmerge } = await pair(robert("full"), bob("nickname"));
  const { name, nickname, nameChoice } = await merge();
  await edit({ name, nickname, nameChoice });
  expect(await shown()).toEqual(["Shark", "Shark"]);
  await edit({ nickname: "Orca" });
  expect(await shown()).toEqual(["Orca", "Orca"]);
  await unmerge();
  expect(await shown()).toEqual(["Robert Vale", "Orca"]);
});

test("a merged player can choose the nickname that their duplicate brought", async () => {
  const { shown, edit, merge } = await pair({ name: "Robert Vale" }, bob("full"));
  await merge();
  await edit({ nameChoice: "nickname", nickname: "Shark" });
  expect(await shown()).toEqual(["Shark", "Shark"]);
});
