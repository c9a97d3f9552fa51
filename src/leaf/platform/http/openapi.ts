import swagger, { type FastifyDynamicSwaggerOptions } from "@fastify/swagger";
import Fastify, { type FastifySchema } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import * as z from "zod";
import { fileSchema, problemSchema } from "#contract/common.ts";
import type { RouteSpec } from "#contract/declare.ts";
import { topics } from "#contract/index.ts";
import { API, declaredRoutes } from "./router.ts";

const idempotencyHeader = z.object({
  "Idempotency-Key": z
    .string()
    .max(200)
    .optional()
    .describe("A repeat with the same key gets the first reply and changes nothing."),
});

const OPENAPI = "3.1.0";
const BYTES = "application/octet-stream";

const problemReply = {
  description: "A refusal",
  content: { "application/problem+json": { schema: problemSchema } },
};

export function describeRoute(
  key: string,
  tag: string,
  { role, isForPeople, summary, query, body, upload, reply, status }: RouteSpec,
): FastifySchema {
  const names = [...key.matchAll(/\{(\w+)\}/g)].map((match) => match[1] ?? "");
  return {
    summary,
    tags: [tag],
    operationId: key
      .toLowerCase()
      .replace(/\{(\w+)\}/g, "by $1")
      .replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase()),
    security: role === "public" ? [] : [{ [role === "player" ? "player" : "bearer"]: [] }],
    ...{ "x-role": role },
    ...(isForPeople && { "x-person-required": true }),
    ...(names.length > 0 && {
      params: z.object(Object.fromEntries(names.map((name) => [name, z.string()]))),
    }),
    ...(query && { querystring: query }),
    ...(body && { body, "x-body-optional": body.safeParse({}).success }),
    ...(upload && { body: fileSchema, consumes: [BYTES], "x-max-bytes": upload.maxBytes }),
    ...(!key.startsWith("GET") && role !== "public" && role !== "player" && { headers: idempotencyHeader }),
    response: {
      [status ?? 200]: {
        description: "Done",
        content: { [reply === fileSchema ? BYTES : "application/json"]: { schema: reply } },
      },
      "4xx": problemReply,
    },
  };
}

const liveDescription = [
  "A WebSocket at `/api/v1/live?topic=NAME` sends `{topic, version, data}` at once and on each change. `x-topics` has the schema of each view. Topics:",
  ...Object.entries(topics).map(([name, { role, summary }]) => `- \`${name}\` (${role}): ${summary}`),
].join("\n");

/** OpenAPI has no words for a socket, so the topics are an extension. Each view is written as a reply would be. */
function describeTopics(): object {
  const { schema } = jsonSchemaTransform({
    schema: { response: Object.fromEntries(Object.entries(topics).map(([name, { view }]) => [name, view])) },
    url: "/live",
    openapiObject: { openapi: OPENAPI },
  } as Parameters<typeof jsonSchemaTransform>[0]);
  const views = schema.response as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(topics).map(([name, { role, summary }]) => [
      name,
      { summary, "x-role": role, schema: views[name] },
    ]),
  );
}

interface Operation {
  "x-body-optional"?: boolean;
  requestBody?: { required: boolean };
}

interface Document {
  "x-topics"?: object;
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, unknown> };
}

/** The generators call every body required, and list each schema as both input and output, used or not. */
function tidy(document: Document): object {
  for (const operation of Object.values(document.paths).flatMap((path) => Object.values(path))) {
    if (operation.requestBody) operation.requestBody.required = !operation["x-body-optional"];
    delete operation["x-body-optional"];
  }
  const schemas: Record<string, unknown> = {};
  function keepUsedBy(part: unknown): void {
    for (const [, name = ""] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
      if (!(name in schemas)) keepUsedBy((schemas[name] = document.components.schemas[name]));
    }
  }
  keepUsedBy([document.paths, document["x-topics"]]);
  return { ...document, components: { ...document.components, schemas } };
}

interface Described {
  key: string;
  schema: FastifySchema;
}

/** On a server that never listens, so that the real one carries neither the schemas nor their generators. */
export async function documentOf(
  routes: Described[],
  openapi: FastifyDynamicSwaggerOptions["openapi"],
  more: () => object = () => ({}),
): Promise<Record<string, unknown>> {
  const app = Fastify({
    schemaController: {
      compilersFactory: {
        buildValidator: () => () => () => true,
        buildSerializer: () => () => String,
      } as never,
    },
  });
  await app.register(swagger, {
    openapi: { openapi: OPENAPI, ...openapi, servers: [{ url: API }] },
    transform: jsonSchemaTransform,
    transformObject: (source) => tidy({ ...(jsonSchemaTransformObject(source) as Document), ...more() }),
  });
  for (const { key, schema } of routes) {
    const [method = "", path = ""] = key.split(" ");
    app.route({ method, url: API + path.replace(/\{(\w+)\}/g, ":$1"), schema, handler: () => "" });
  }
  await app.ready();
  const document = { ...app.swagger() };
  await app.close();
  return document;
}

export const bearer = (description: string) => ({ type: "http", scheme: "bearer", description }) as const;

/** It takes a second, so a server calls it in a worker. */
const describeLeaf = (version: string): Promise<object> =>
  documentOf(
    [...declaredRoutes.values()].map(({ key, tag, spec }) => ({
      key,
      schema: describeRoute(key, tag, spec),
    })),
    {
      info: { title: "Felt", version, description: `Money is in integer minor units.\n\n${liveDescription}` },
      components: {
        securitySchemes: {
          bearer: bearer("An API token, or from `POST /auth/login`."),
          player: bearer("From `POST /play/claim`. It opens no staff route."),
        },
      },
      security: [{ bearer: [] }],
    },
    () => ({ "x-topics": describeTopics() }),
  );

export const jobs = { describeLeaf };
