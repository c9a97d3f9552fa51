import swagger from "@fastify/swagger";
import Fastify, { type FastifySchema } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import type { CoreRouteSpec } from "#contract/core/declare.ts";
import { EPOCH_HEADER } from "#contract/core/enrolment.ts";
import { coreRouteGroups } from "#contract/core/index.ts";
import { describeRoute, OPENAPI, tidy, type Document } from "#leaf/platform/http/openapi.ts";

const DESCRIPTION = `Money is in integer minor units. Paths under \`/link/\` are for venues' boxes, and are served on Core's link address, over mutual TLS; each call names its epoch in \`${EPOCH_HEADER}\`.`;

const bearer = (description: string) => ({ type: "http", scheme: "bearer", description }) as const;

function describe(key: string, tag: string, spec: CoreRouteSpec): FastifySchema {
  const { role } = spec;
  return {
    // As a public route, since Core takes no idempotency keys.
    ...describeRoute(key, tag, { ...spec, role: "public" }),
    ...{ security: role === "public" ? [] : [{ [role]: [] }], "x-role": role },
  };
}

/** The routes of both listeners, on a server that never listens. */
export async function describeCore(version: string): Promise<Record<string, unknown>> {
  const app = Fastify();
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => String);
  await app.register(swagger, {
    openapi: {
      openapi: OPENAPI,
      info: { title: "Felt Core", version, description: DESCRIPTION },
      components: {
        securitySchemes: {
          admin: bearer("From `POST /admin/sign-in`."),
          person: bearer("From signing in to a Felt profile."),
          venue: bearer("A venue's API key. It counts only beside its client certificate."),
        },
      },
      servers: [{ url: "/api/v1" }],
    },
    transform: jsonSchemaTransform,
    transformObject: (source) => tidy(jsonSchemaTransformObject(source) as Document),
  });
  for (const [tag, group] of Object.entries(coreRouteGroups))
    for (const [key, spec] of Object.entries<CoreRouteSpec>(group)) {
      const [method = "", path = ""] = key.split(" ");
      const url = `/api/v1${path.replace(/\{(\w+)\}/g, ":$1")}`;
      app.route({ method, url, schema: describe(key, tag, spec), handler: () => "" });
    }
  await app.ready();
  const document = { ...app.swagger() };
  await app.close();
  return document;
}
