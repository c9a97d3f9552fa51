import * as z from "zod";
import { ROLES } from "#domain/roles.ts";
import { nameSchema } from "#domain/validation.ts";
import { instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

const siteSchema = z
  .url({
    protocol: /^https?$/,
    hostname: /^[^*]+$/,
    error: "Must be one address, such as http://192.168.1.30:3000.",
  })
  .max(200);

const apiTokenSchema = z
  .object({
    id: z.string().describe("The `operatorId` of all that it does."),
    name: z.string(),
    role: z.enum(ROLES),
    site: z.string().nullable().describe("The origin whose pages may call Felt while it is active."),
    status: z.enum(["active", "expired", "revoked"]),
    ending: z.string().describe("The last four characters of its secret."),
    issuedBy: z.string(),
    issuedAt: instantSchema,
    expiresAt: instantSchema.nullable(),
    lastUsedAt: instantSchema.nullable().describe("To the minute. An open socket counts as use."),
    revokedAt: instantSchema.nullable(),
  })
  .meta({ id: "ApiToken" });

export type ApiTokenView = Wire<typeof apiTokenSchema>;

export const apiTokenRoutes = {
  "GET /api-tokens": {
    role: "admin",
    isForPeople: true,
    summary: "List API tokens, newest first",
    query: pageQuery,
    reply: pageOf(apiTokenSchema),
  },
  "POST /api-tokens": {
    role: "admin",
    isForPeople: true,
    summary: "Issue an API token for a program",
    body: z.strictObject({
      name: nameSchema,
      role: z.enum(ROLES),
      expiresAt: z.iso
        .datetime({ offset: true, error: "Must be a time such as 2026-03-01T18:00:00Z." })
        .nullable()
        .default(null),
      site: siteSchema
        .nullable()
        .default(null)
        .describe("For a program that runs in a browser: the address of its page."),
    }),
    reply: apiTokenSchema.extend({
      secret: z
        .string()
        .nullable()
        .describe("The bearer token. Felt does not keep it, so a repeat by `Idempotency-Key` gives null."),
    }),
    shownOnce: "secret",
    status: 201,
  },
  "POST /api-tokens/{id}/revoke": {
    role: "admin",
    isForPeople: true,
    summary: "End an API token and its sockets at once",
    body: noFields,
    reply: apiTokenSchema,
  },
} satisfies RouteSpecs;
