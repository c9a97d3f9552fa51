import { expect, test } from "vitest";
import { openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { MAX_PER_KIND } from "./store.ts";

const level = { smallBlind: 100, bigBlind: 200, durationSeconds: 900 };
const chip = { value: 100, colorHex: "#112233", label: "Navy" };
const tiers = (...shares) =>
  shares.map((share, index) => ({ position: index + 1, percentageBasisPoints: share }));
const bracket = (minEntries, maxEntries, shares = [10_000]) => ({
  minEntries,
  maxEntries,
  tiers: tiers(...shares),
});
const price = { amount: 2500, chips: 10_000, rake: [{ category: "house", amount: 300 }] };
const builtin = (number) => `0f0e1700-0000-4000-8000-000000000${number}`;
const blockIds = {
  chipSetId: builtin(101),
  blindStructureId: builtin(201),
  payoutStructureId: builtin(301),
  buyinConfigId: builtin(401),
};

// prettier-ignore
const kinds = [
  ["chip-sets", "chipSet", { denominations: [chip] }, { denominations: [chip, { ...chip, value: 500, quantity: 80 }] }],
  ["blind-structures", "blindStructure", { levels: [level] }, { levels: [{ ...level, position: 0, bbAnte: 200 }, { position: 1, levelType: "break", durationSeconds: 600 }] }],
  ["payout-structures", "payoutStructure", { brackets: [bracket(2, null)] }, { brackets: [bracket(2, 9), bracket(10, null, [7000, 3000])] }],
  ["buyin-configs", "buyinConfig", { buyIn: price }, { reentry: { max: null } }],
  ["tournament-templates", "template", blockIds, { maxPlayers: 27, chipSetId: builtin(102) }],
];

test.each(kinds)(
  "/%s: create, edit, duplicate and delete, all in the audit trail",
  async (path, _, fields, edit) => {
    const { api, pass, restart, journalLength } = await startVenue();
    const made = await api.call(`POST /${path}`, { body: { name: " Friday ", ...fields } });
    const { id } = made;
    expect(made).toMatchObject({ name: "Friday", isBuiltin: false, updatedAt: made.createdAt, ...fields });

    pass(5000);
    const before = journalLength();
    expect(await api.call(`PUT /${path}/{id}`, { id, body: made })).toEqual(made);
    expect(journalLength()).toBe(before);

    const copy = await api.call(`POST /${path}/{id}/duplicate`, { id });
    const edited = await api.call(`PUT /${path}/{id}`, { id, body: { ...made, ...edit } });
    expect(edited).toMatchObject({ id, createdAt: made.createdAt, ...edit });
    expect(Date.parse(edited.updatedAt) - Date.parse(made.createdAt)).toBe(5000);

    await restart();
    expect(copy).toMatchObject({ name: "Friday copy", ...fields });
    expect((await api.all(`GET /${path}`)).filter((item) => !item.isBuiltin)).toEqual([edited, copy]);

    await api.call(`DELETE /${path}/{id}`, { id });
    expect(await refusal(api.call(`GET /${path}/{id}`, { id }))).toMatchObject({ status: 404 });
    expect(await api.call(`GET /${path}/{id}`, { id: copy.id })).toEqual(copy);
    const trail = await api.all("GET /audit", { query: { kind: path.slice(0, -1), targetId: id } });
    expect(trail.map(({ type, operatorName, target }) => `${operatorName} ${type} ${target.name}`)).toEqual([
      "Admin deleted Friday",
      "Admin changed Friday",
      "Admin created Friday",
    ]);
  },
);

test("a built-in can be duplicated, and never changed or deleted", async () => {
  const { api } = await startVenue();
  for (const [path] of kinds) {
    for (const item of await api.all(`GET /${path}`)) {
      for (const method of ["PUT", "DELETE"]) {
        const problem = await refusal(api.call(`${method} /${path}/{id}`, { id: item.id, body: item }));
        expect(problem).toMatchObject({ status: 409, code: "builtin_read_only" });
      }
      const copy = await api.call(`POST /${path}/{id}/duplicate`, { id: item.id, body: { name: "Ours" } });
      const { id, createdAt, updatedAt } = copy;
      expect(copy).toEqual({ ...item, id, createdAt, updatedAt, name: "Ours", isBuiltin: false });
    }
  }
});

test("Floor reads, only Admin writes, and Viewer does neither", async () => {
  const { api, addOperator } = await startVenue();
  const [floor, viewer] = [await addOperator("Fay", "floor"), await addOperator("Vic", "viewer")];
  for (const [path, , fields] of kinds) {
    const body = { name: "Friday", ...fields };
    const { id } = await api.call(`POST /${path}`, { body });
    expect(await floor.all(`GET /${path}`)).toContainEqual(await floor.call(`GET /${path}/{id}`, { id }));
    for (const [operator, route] of [
      [viewer, `GET /${path}`],
      [viewer, `GET /${path}/{id}`],
      [floor, `POST /${path}`],
      [floor, `PUT /${path}/{id}`],
      [floor, `DELETE /${path}/{id}`],
      [floor, `POST /${path}/{id}/duplicate`],
      [floor, "POST /tournaments/{id}/save-as-template"],
    ])
      expect(await refusal(operator.call(route, { id, body })), route).toMatchObject({ status: 403 });
  }
});

// prettier-ignore
const badInput = [
  ["chip-sets", { name: " " }, "name", /filled in/],
  ["chip-sets", { denominations: [] }, "denominations", /at least 1/],
  ["chip-sets", { denominations: [chip, chip] }, "denominations.1.value", /already has/],
  ["chip-sets", { denominations: [{ ...chip, colorHex: "navy" }] }, "denominations.0.colorHex", /colour/],
  ["blind-structures", { levels: [level, { ...level, durationSeconds: 0 }] }, "levels.1.durationSeconds", /above zero/],
  ["blind-structures", { levels: [{ ...level, smallBlind: 300 }] }, "levels.0.smallBlind", /big blind/],
  ["blind-structures", { levels: [{ levelType: "break", durationSeconds: 60 }] }, "levels", /one level of play/],
  ["blind-structures", { levels: [{ ...level, position: 1 }] }, "levels.0.position", /Must be 0/],
  ["blind-structures", { levels: [{ ...level, position: 0 }, { ...level, position: 2 }] }, "levels.1.position", /Must be 1/],
  ["blind-structures", { levels: [{ ...level, position: 0.5 }] }, "levels.0.position", /whole number/],
  ["blind-structures", { levels: [level, null] }, "levels.1", /object/],
  ["blind-structures", { levels: "25/50" }, "levels", /list/],
  ["blind-structures", { levels: Array(501).fill(level) }, "levels", /500/],
  ["payout-structures", { brackets: [] }, "brackets", /one bracket/],
  ["payout-structures", { brackets: [bracket(2, 9), bracket(11, null)] }, "brackets.1.minEntries", /gap.*10/],
  ["payout-structures", { brackets: [bracket(2, 9), bracket(9, null)] }, "brackets.1.minEntries", /overlaps/],
  ["payout-structures", { brackets: [bracket(2, null, [6000, 3999])] }, "brackets.0.tiers", /99.99 %/],
  ["buyin-configs", { buyIn: { ...price, amount: 200 } }, "buyIn.amount", /rake/],
  ["buyin-configs", { rakeTotal: 500 }, "rakeTotal", /adds up to 300/],
  ["buyin-configs", { buyIn: { ...price, chips: -1 } }, "buyIn.chips", /0|zero/],
  ["buyin-configs", { reentry: { max: -1 } }, "reentry.max", /at least 0/],
  ["tournament-templates", { chipSetId: "none" }, "chipSetId", /no such chip set/],
  ["tournament-templates", { blindStructureId: builtin(101) }, "blindStructureId", /no such blind structure/],
  ["tournament-templates", { payoutStructureId: "constructor" }, "payoutStructureId", /no such payout structure/],
  ["tournament-templates", { buyinConfigId: undefined }, "buyinConfigId", /filled in/],
  ["tournament-templates", { minPlayers: 9, maxPlayers: 6 }, "maxPlayers", /fewest/],
];

test("bad input is refused at its field, and changes nothing", async () => {
  const { api, journalLength } = await startVenue();
  const saved = {};
  for (const [path, , fields] of kinds)
    saved[path] = await api.call(`POST /${path}`, { body: { name: "Friday", ...fields } });
  const before = journalLength();
  for (const [path, fields, field, message] of badInput) {
    for (const route of [`POST /${path}`, `PUT /${path}/{id}`]) {
      const problem = await refusal(
        api.call(route, { id: saved[path].id, body: { ...saved[path], ...fields } }),
      );
      expect
        .soft(problem, `${route} ${field}`)
        .toMatchObject({ status: 400, errors: [{ path: field, message: expect.stringMatching(message) }] });
    }
  }
  expect(journalLength()).toBe(before);
});

test("what is in use cannot be deleted, and the refusal names its user", async () => {
  const { api } = await startVenue();
  const blocks = [];
  for (const [path, kind, fields] of kinds.slice(0, 4))
    blocks.push({ path, kind, ...(await api.call(`POST /${path}`, { body: { name: "Ours", ...fields } })) });
  const ids = Object.fromEntries(blocks.map(({ kind, id }) => [`${kind}Id`, id]));
  const template = await api.call("POST /tournament-templates", { body: { name: "Friday", ...ids } });
  const night = await openTournament(api, { name: "Tonight", templateId: template.id });

  for (const { path, id } of blocks) {
    const problem = await refusal(api.call(`DELETE /${path}/{id}`, { id }));
    expect(problem).toMatchObject({
      status: 409,
      code: "block_in_use",
      detail: expect.stringContaining("template Friday"),
    });
  }
  const deleteTemplate = () => api.call("DELETE /tournament-templates/{id}", { id: template.id });
  expect(await refusal(deleteTemplate())).toMatchObject({
    code: "template_in_use",
    detail: expect.stringContaining("Tonight"),
  });

  await api.call("POST /tournaments/{id}/cancel", { id: night.id });
  await deleteTemplate();
  for (const { path, id } of blocks) await api.call(`DELETE /${path}/{id}`, { id });
  expect(await api.call("GET /tournaments/{id}", { id: night.id })).toMatchObject({ name: "Tonight" });
});

test("copies get names that differ and fit", async () => {
  const { api } = await startVenue();
  const copyOf = ({ id }) => api.call("POST /chip-sets/{id}/duplicate", { id });
  const first = await copyOf({ id: builtin(101) });
  expect([first.name, (await copyOf(first)).name]).toEqual(["Standard copy", "Standard copy 2"]);
  const long = await api.call("POST /chip-sets", {
    body: { name: `a${"🂡".repeat(39)}`, denominations: [chip] },
  });
  expect((await copyOf(long)).name).toBe(`a${"🂡".repeat(34)} copy`);
});

test("a block saved before a setting existed is read with its default, and the library has a limit", async () => {
  const { api, sql } = await startVenue();
  sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${MAX_PER_KIND})
     INSERT INTO library SELECT 'old' || i, 'buyinConfig', ?, 0, 0 FROM n`,
    JSON.stringify({ name: "Old", buyIn: { amount: 500, chips: 100 } }),
  );
  expect(await api.call("GET /buyin-configs/{id}", { id: "old1" })).toMatchObject({
    buyIn: { rake: [] },
    reentry: { max: 0 },
  });
  expect(await refusal(api.call("POST /buyin-configs/{id}/duplicate", { id: "old1" }))).toMatchObject({
    code: "library_full",
  });
});
