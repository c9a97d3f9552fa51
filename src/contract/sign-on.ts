import * as z from "zod";
import { ROLES } from "#domain/roles.ts";
import { line } from "#domain/validation.ts";
import { noFields } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { deviceKeySchema, logInSchema, pinSchema } from "./operators.ts";

export const departureSchema = z.object({
  url: z.string().describe("Send the browser there."),
  ticket: z.string().describe("Keep it in that browser until it is back."),
});

export const returnSchema = z.object({
  ticket: z.string().max(4000),
  query: z.string().max(8000).describe("What follows the ? in the address that the browser came back to."),
});

const providerFields = {
  name: line(40).min(1).describe("On the log-in screen's button."),
  issuer: z.string().trim().max(500),
  clientId: line(255).min(1),
  groupsClaim: line(200).min(1).default("groups"),
  groups: z
    .array(z.object({ group: line(200).min(1), role: z.enum(ROLES) }))
    .min(1, "Name at least one group.")
    .max(50)
    .describe("Someone in several gets the highest role. Someone in none is refused."),
  needsSecondFactor: z.boolean().default(false),
};

const settingsSchema = z.object({
  provider: z.object({ ...providerFields, hasSecret: z.boolean() }).nullable(),
});

export type Departure = Wire<typeof departureSchema>;
export type Return = Wire<typeof returnSchema>;
export type ProviderView = NonNullable<Wire<typeof settingsSchema>["provider"]>;

const flow = { role: "public", maxPerMinute: 60 } as const;

export const signOnRoutes = {
  "POST /auth/sign-on/start": {
    ...flow,
    summary: "Begin single sign-on; the provider sends the browser back to /signed-on",
    body: noFields,
    reply: departureSchema,
  },
  "POST /auth/sign-on/link": {
    ...flow,
    role: "viewer",
    isForPeople: true,
    summary: "The same, to make an account at the provider open your own operator",
    body: z.object({ pin: pinSchema }),
    reply: departureSchema,
  },
  "POST /auth/sign-on/finish": {
    ...flow,
    summary: "Trade the provider's answer for a token",
    body: returnSchema.extend({ deviceKey: deviceKeySchema }),
    reply: logInSchema,
  },
  "GET /sign-on": { role: "admin", summary: "The provider of single sign-on", reply: settingsSchema },
  "PUT /sign-on": {
    role: "admin",
    isForPeople: true,
    summary: "Set the provider, which ends the other sessions that came through it",
    body: z.strictObject({
      ...providerFields,
      clientSecret: line(1000)
        .min(1)
        .nullable()
        .optional()
        .describe("Left out, the saved one stays, unless the issuer changes. Null for a public client."),
    }),
    reply: settingsSchema,
  },
  "DELETE /sign-on": {
    role: "admin",
    isForPeople: true,
    summary: "Turn single sign-on off, which ends the sessions that came through it",
    reply: settingsSchema,
  },
} satisfies RouteSpecs;
