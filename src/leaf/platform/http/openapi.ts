import swagger from "@fastify/swagger";
import type { FastifyInstance, FastifySchema } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import { fileSchema, problemSchema } from "#contract/common.ts";
import type { RouteSpec } from "#contract/declare.ts";
import { topics } from "#contract/index.ts";

const idempotencyHeader = z.object({
  "Idempotency-Key": z
    .string()
    .max(200)
    .optional()
    .describe("A repeat with the same key gets the first reply and changes nothing."),
});

export const OPENAPI = "3.1.0";
const BYTES = "application/octet-stream";

const problemReply = {
  description: "A refusal",
  content: { "application/problem+json": { schema: problemSchema } },
};

const paramSchemas = new Map<string, z.ZodType>();

/** Hundreds of routes have the same few, and each schema takes tens of kilobytes. */
function paramsOf(names: string[]): z.ZodType {
  const schema =
    paramSchemas.get(names.join()) ?? z.object(Object.fromEntries(names.map((name) => [name, z.string()])));
  paramSchemas.set(names.join(), schema);
  return schema;
}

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
      params: paramsOf(names),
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

export interface Document {
  "x-topics"?: object;
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, unknown> };
}

/** The generators call every body required, and list each schema as both input and output, used or not. */
export function tidy(document: Document): object {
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

export async function registerOpenApi(app: FastifyInstance, version: string): Promise<void> {
  // The router validates, in plain words; Fastify holds the schemas only to document them.
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => (value) => JSON.stringify(value));
  await app.register(swagger, {
    openapi: {
      openapi: OPENAPI,
      info: { title: "Felt", version, description: `Money is in integer minor units.\n\n${liveDescription}` },
      components: {
        securitySchemes: {
          bearer: {
            type: "http",
            scheme: "bearer",
            description: "An API token, or from `POST /auth/login`.",
          },
          player: {
            type: "http",
            scheme: "bearer",
            description: "From `POST /play/claim`. It opens no staff route.",
          },
        },
      },
      security: [{ bearer: [] }],
      servers: [{ url: "/api/v1" }],
    },
    transform: jsonSchemaTransform,
    transformObject: (source) =>
      tidy({ ...(jsonSchemaTransformObject(source) as Document), "x-topics": describeTopics() }),
  });
}
