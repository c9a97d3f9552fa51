import { expect, test } from "vitest";
import { topics } from "#contract/index.ts";
import { specs, startVenue } from "#test/support/venue.ts";
import { readReference, search } from "./document.ts";
import { exampleOf } from "./example.ts";
import { fieldOf } from "./schemas.ts";

async function served() {
  const venue = await startVenue();
  const { items } = readReference(await venue.api.call("GET /openapi.json"));
  return { ...venue, items, item: (key) => items.find((item) => keyOf(item) === key) };
}

const keyOf = ({ method, path }) => `${method} ${path}`;

test("the reference has every route and topic, with its role and each field that it takes and gives", async () => {
  const { items, item } = await served();
  const live = Object.entries(topics).map(([name, topic]) => [`LIVE ${name}`, topic]);
  const declared = [...Object.entries(specs), ...live];
  expect(new Set(items.map(({ id }) => id)).size).toBe(declared.length);
  for (const [key, { role, query, body, reply, view, status = 200 }] of declared) {
    expect(item(key).role, key).toBe(role);
    const parts = { Query: query, Body: body, [`Reply ${status}`]: reply, View: view };
    for (const [heading, schema] of Object.entries(parts).filter(([, schema]) => schema?.shape)) {
      const { fields } = item(key)
        .parts()
        .find(({ name }) => name === heading) ?? { fields: [] };
      expect(
        fields.map(({ name }) => name),
        `${heading} of ${key}`,
      ).toEqual(Object.keys(schema.shape));
    }
  }
});

test("a field tells its type, limits and default, through lists, choices and references", () => {
  const node = { $ref: "#/components/schemas/Node" };
  const count = { type: "integer", minimum: 1, maximum: Number.MAX_SAFE_INTEGER };
  const Node = {
    type: "object",
    required: ["kind"],
    properties: {
      kind: { type: "string", enum: ["a", "b"] },
      counts: { type: "array", maxItems: 1000, items: { anyOf: [count, { type: "null" }] }, default: [] },
      next: { anyOf: [node, { type: "null" }], description: "Or none." },
    },
  };
  expect(fieldOf("Body", node, { Node }).fields).toMatchObject([
    { name: "kind", type: '"a" | "b"', isRequired: true, rules: [] },
    {
      type: "(integer | null)[]",
      isRequired: false,
      rules: ["at most 1,000 items", "each at least 1", "default []"],
    },
    { type: "Node | null", description: "Or none.", fields: [] },
  ]);
});

test("a search goes by headings, and by fields where no heading fits", async () => {
  const { items } = await served();
  const found = (text) => search(items, text).found.map(keyOf);
  expect(found(" ")).toHaveLength(items.length);
  expect(found("Post /api/v1/tools/ICM ")).toEqual(["POST /tools/icm"]);
  expect(found("deviceKey")).toEqual(["POST /auth/login", "POST /auth/sign-on/finish"]);
  expect(found("(.*")).toEqual([]);
});

test("an example is a command with all that its route requires, and no more", async () => {
  const { items, item } = await served();
  for (const each of items) expect(exampleOf(each, "http://felt.test")).toMatch(/^curl [^{}]+($|-d ')/);
  const lines = (key) => exampleOf(item(key), "http://felt.test").split(" \\\n  ");
  expect(lines("POST /tournaments/{id}/busts")).toEqual([
    "curl -X POST 'http://felt.test/api/v1/tournaments/ID/busts'",
    '-H "Authorization: Bearer $TOKEN"',
    "-H 'Content-Type: application/json'",
    `-d '{"busts":[{"entryId":"ENTRY_ID"}]}'`,
  ]);
  expect(lines("LIVE tournaments/{id}")).toEqual([
    "curl 'http://felt.test/api/v1/views?topic=tournaments/ID'",
  ]);
});
