import * as z from "zod";
import { ROLES } from "#domain/roles.ts";
import { nameSchema } from "#domain/validation.ts";
import { apiTokenRoutes } from "./api-tokens.ts";
import { noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

export const pinSchema = z.string().regex(/^\d{4,6}$/, "Must be 4 to 6 digits.");

const MAX_PASSPHRASE = 200;

const passphraseSchema = z
  .string()
  .trim()
  .min(12, "Must have at least 12 characters. A few words are best.")
  .max(MAX_PASSPHRASE)
  .refine(
    (text) => text.length < 12 || (/[^\d\s]/.test(text) && new Set(text.toLowerCase()).size > 5),
    "That is too easy to guess. A few words are best.",
  )
  .describe("With the PIN, it opens a new device from outside the venue.");

export const deviceKeySchema = z
  .string()
  .min(20)
  .max(100)
  .optional()
  .describe("From an earlier log-in. Others' wrong PINs never delay a known device.");

const operatorSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    role: z.enum(ROLES),
    isDisabled: z.boolean(),
    hasPin: z.boolean(),
    hasPassphrase: z.boolean(),
    hasAccount: z.boolean().describe("An account at the provider of single sign-on opens this operator."),
  })
  .meta({ id: "Operator" });

export const logInSchema = z.object({ token: z.string(), deviceKey: z.string(), operator: operatorSchema });

export type OperatorView = Wire<typeof operatorSchema>;
export type LogInView = Wire<typeof logInSchema>;

export const operatorRoutes = {
  "GET /auth/ways": {
    role: "public",
    summary: "How this caller can log in",
    reply: z.object({
      isOutside: z.boolean().describe("A new device needs a passphrase beside the PIN."),
      providerName: z.string().nullable().describe("Null where there is no single sign-on."),
    }),
  },
  "GET /auth/operators": {
    role: "public",
    summary: "The names to tap on the log-in screen; none from outside the venue",
    query: pageQuery,
    reply: pageOf(z.object({ id: z.string(), name: z.string() })),
  },
  "POST /auth/login": {
    role: "public",
    summary: "Trade a name and PIN for a token",
    body: z.object({
      operator: z.string().min(1).max(100).describe("A name or an id."),
      pin: pinSchema,
      passphrase: z.string().max(MAX_PASSPHRASE).optional().describe("From outside, on a new device."),
      deviceKey: deviceKeySchema,
    }),
    reply: logInSchema,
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
  "POST /auth/passphrase": {
    role: "viewer",
    isForPeople: true,
    summary: "Set or remove your own passphrase, which ends your other sessions",
    body: z.object({ pin: pinSchema, passphrase: passphraseSchema.nullable() }),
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
    body: z.object({
      name: nameSchema,
      role: z.enum(ROLES),
      pin: pinSchema,
      passphrase: passphraseSchema.optional(),
    }),
    reply: operatorSchema,
    status: 201,
  },
  "PATCH /operators/{id}": {
    role: "admin",
    isForPeople: true,
    summary:
      "Change an operator; disabling them or setting their PIN or passphrase ends their sessions at once",
    body: z.strictObject({
      name: nameSchema.optional(),
      role: z.enum(ROLES).optional(),
      pin: pinSchema.optional(),
      passphrase: passphraseSchema.nullable().optional(),
      hasAccount: z.literal(false).optional().describe("Unlinks their account at the provider."),
      isDisabled: z.boolean().optional(),
    }),
    reply: operatorSchema,
  },
  ...apiTokenRoutes,
} satisfies RouteSpecs;
