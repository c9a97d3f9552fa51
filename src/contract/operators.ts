import { z } from "zod";
import { ROLES } from "#domain/roles.ts";
import { nameSchema } from "#domain/validation.ts";
import { apiTokenRoutes } from "./api-tokens.ts";
import { noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

export const pinSchema = z.string().regex(/^\d{4,6}$/, "Must be 4 to 6 digits.");

const operatorSchema = z
  .object({ id: z.string(), name: z.string(), role: z.enum(ROLES), isDisabled: z.boolean() })
  .meta({ id: "Operator" });

export type OperatorView = Wire<typeof operatorSchema>;

export const operatorRoutes = {
  "GET /auth/operators": {
    role: "public",
    summary: "The names to tap on the log-in screen",
    query: pageQuery,
    reply: pageOf(z.object({ id: z.string(), name: z.string() })),
  },
  "POST /auth/login": {
    role: "public",
    summary: "Trade a name and PIN for a token",
    body: z.object({
      operator: z.string().min(1).max(100).describe("A name or an id."),
      pin: pinSchema,
      deviceKey: z
        .string()
        .min(20)
        .max(100)
        .optional()
        .describe("From an earlier log-in. Others' wrong PINs never delay a known device."),
    }),
    reply: z.object({ token: z.string(), deviceKey: z.string(), operator: operatorSchema }),
  },
  "POST /auth/logout": {
    role: "viewer",
    isForPeople: true,
    summary: "End this session",
    body: noFields,
    reply: noFields,
  },
  "GET /auth/me": { role: "viewer", summary: "Who this token belongs to", reply: operatorSchema },
  "POST /auth/pin": {
    role: "viewer",
    isForPeople: true,
    summary: "Change your own PIN, which ends your other sessions",
    body: z.object({ pin: pinSchema, newPin: pinSchema }),
    reply: noFields,
  },
  "GET /operators": {
    role: "admin",
    summary: "List the staff",
    query: pageQuery,
    reply: pageOf(operatorSchema),
  },
  "POST /operators": {
    role: "admin",
    isForPeople: true,
    summary: "Add an operator",
    body: z.object({ name: nameSchema, role: z.enum(ROLES), pin: pinSchema }),
    reply: operatorSchema,
    status: 201,
  },
  "PATCH /operators/{id}": {
    role: "admin",
    isForPeople: true,
    summary: "Change an operator; disabling them or setting their PIN ends their sessions at once",
    body: z.strictObject({
      name: nameSchema.optional(),
      role: z.enum(ROLES).optional(),
      pin: pinSchema.optional(),
      isDisabled: z.boolean().optional(),
    }),
    reply: operatorSchema,
  },
  ...apiTokenRoutes,
} satisfies RouteSpecs;
