import { expect, test } from "vitest";
import { fileSchema } from "#contract/common.ts";
import { topics } from "#contract/index.ts";
import { phoneOf } from "#test/support/portal.ts";
import { specs, startVenue } from "#test/support/venue.ts";
import { send } from "#test/support/wire.ts";

async function served() {
  const { json: document } = await send((await startVenue()).url, "GET /openapi.json");
  const operations = Object.fromEntries(
    Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    ),
  );
  return { document, operations };
}

test("the document has every route, each with its own id, its security and its replies", async () => {
  const { operations } = await served();
  expect(Object.keys(operations).sort()).toEqual(Object.keys(specs).sort());
  const ids = Object.values(operations).map(({ operationId }) => operationId);
  expect(new Set(ids).size).toBe(ids.length);
  for (const [key, { role, reply, status = 200 }] of Object.entries(specs)) {
    const { security, responses } = operations[key];
    expect(security, key).toEqual({ public: [], player: [{ player: [] }] }[role] ?? [{ bearer: [] }]);
    const isFile = reply === fileSchema;
    const { schema } = responses[status].content[isFile ? "application/octet-stream" : "application/json"];
    expect(isFile ? schema.format === "binary" : schema.type === "object" || "$ref" in schema, key).toBe(
      true,
    );
  }
});

test("the document has every live topic, with its role and the fields of its view", async () => {
  const { document } = await served();
  expect(Object.keys(document["x-topics"])).toEqual(Object.keys(topics));
  for (const [name, { role, view }] of Object.entries(topics)) {
    const { "x-role": listedRole, schema } = document["x-topics"][name];
    const { properties } = document.components.schemas[schema.$ref?.split("/").at(-1)] ?? schema;
    expect([listedRole, Object.keys(properties)], name).toEqual([role, Object.keys(view.shape)]);
  }
});

test("every reference has its schema, and every schema is referred to", async () => {
  const { document } = await served();
  const referred = [...JSON.stringify(document).matchAll(/"\$ref":"([^"]+)"/g)].map(([, target]) => target);
  const present = Object.keys(document.components.schemas).map((name) => `#/components/schemas/${name}`);
  expect(new Set(referred)).toEqual(new Set(present));
  expect(present).toContain("#/components/schemas/Tournament");
});

test("a body is marked required just when the route refuses to go without one", async () => {
  const { operations } = await served();
  const { url, api } = await startVenue();
  const { id: playerId, name } = await api.call("POST /players", { body: { name: "Ann" } });
  const phone = await phoneOf({ url, api }, { playerId, name });
  for (const key of Object.keys(specs).filter((key) => specs[key].body && key !== "POST /auth/logout")) {
    const { json } = await send(url, key.replace(/\{\w+\}/g, "none"), {
      token: (specs[key].role === "player" ? phone : api).token,
    });
    expect(operations[key].requestBody.required, key).toBe(json.code === "invalid_request");
  }
});
