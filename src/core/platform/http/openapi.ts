import type { FastifySchema } from "fastify";
import type { CoreRouteSpec } from "#contract/core/declare.ts";
import { EPOCH_HEADER } from "#contract/core/enrolment.ts";
import { coreRouteGroups } from "#contract/core/index.ts";
import { bearer, describeRoute, documentOf } from "#leaf/platform/http/openapi.ts";

const DESCRIPTION = `Money is in integer minor units. Paths under \`/link/\` are for venues' boxes, and are served on Core's link address, over mutual TLS; each call names its epoch in \`${EPOCH_HEADER}\`.`;

function describe(key: string, tag: string, spec: CoreRouteSpec): FastifySchema {
  const { role } = spec;
  return {
    // As a public route, since Core takes no idempotency keys.
    ...describeRoute(key, tag, { ...spec, role: "public" }),
    ...{ security: role === "public" ? [] : [{ [role]: [] }], "x-role": role },
  };
}

/** The routes of both listeners. */
export const describeCore = (version: string): Promise<Record<string, unknown>> =>
  documentOf(
    Object.entries(coreRouteGroups).flatMap(([tag, group]) =>
      Object.entries<CoreRouteSpec>(group).map(([key, spec]) => ({ key, schema: describe(key, tag, spec) })),
    ),
    {
      info: { title: "Felt Core", version, description: DESCRIPTION },
      components: {
        securitySchemes: {
          admin: bearer("From `POST /admin/sign-in`, or from single sign-on."),
          person: bearer("From signing in to a Felt profile."),
          venue: bearer("A venue's API key. It counts only beside its client certificate."),
        },
      },
    },
  );
