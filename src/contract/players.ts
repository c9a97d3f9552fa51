import * as z from "zod";
import { detailsSchema } from "#domain/players/details.ts";
import { NAME_CHOICES } from "#domain/players/public-name.ts";
import { line } from "#domain/validation.ts";
import { idSchema, instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

export const feltProfileSchema = z
  .object({
    linkedAt: instantSchema,
    fields: z
      .array(z.enum(["name", "nickname", "photoId", "email", "phone"]))
      .describe("What the profile owns, and only the player can change, on Core."),
    nameChoice: z.enum(NAME_CHOICES).describe("The most that it allows in public."),
  })
  .meta({ id: "FeltProfileLink" });

export type ProfileField = Wire<typeof feltProfileSchema>["fields"][number];

export const playerSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    nickname: z.string().nullable(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    notes: z.string().nullable(),
    customFields: z.array(z.object({ label: z.string(), value: z.string() })),
    nameChoice: z.enum(NAME_CHOICES),
    publicName: z.string().nullable().describe("As TVs and phones show it. Null if hidden."),
    photoId: z.string().nullable(),
    barred: z
      .object({ reason: z.string().nullable(), until: instantSchema.nullable() })
      .nullable()
      .describe("Null once the bar has run out."),
    visits: z.int().describe("Tournaments entered."),
    feltProfile: feltProfileSchema.nullable().describe("Null unless they have linked one."),
    isErased: z.boolean().describe("Only their results are left."),
  })
  .meta({
    id: "Player",
    description: "A viewer gets no contact details, notes, custom fields or reason for a bar.",
  });

export type PlayerView = Wire<typeof playerSchema>;

const foundSchema = playerSchema.extend({
  match: z
    .enum(["card", "name", "start", "contact", "near"])
    .nullable()
    .describe(
      "What matched: their card, the whole name, the start of its words, email or phone, or a near spelling.",
    ),
});

export type FoundPlayer = Wire<typeof foundSchema>;

export const likenessSchema = z.enum(["email", "phone", "name", "near"]).describe("What is alike.");

export type Likeness = Wire<typeof likenessSchema>;

const pairSchema = z.object({ kept: playerSchema, duplicate: playerSchema });

const searchText = z.string().max(254).optional();

export const playerRoutes = {
  "GET /players": {
    role: "viewer",
    summary: "Find players, by name, nickname, email, phone or card, forgiving a typo; regulars come first",
    query: pageQuery.extend({ q: searchText, only: z.enum(["barred"]).optional() }),
    reply: pageOf(foundSchema),
  },
  "GET /players/similar": {
    role: "cashier",
    summary: "Up to ten players whom a newcomer may already be",
    query: z.object({ name: searchText, email: searchText, phone: searchText }),
    reply: pageOf(playerSchema.extend({ likeness: likenessSchema })),
  },
  "GET /players/duplicates": {
    role: "floor",
    summary: "Pairs of players who may be one person",
    query: pageQuery,
    reply: pageOf(pairSchema.extend({ likeness: likenessSchema })),
  },
  "GET /players/merges": {
    role: "floor",
    summary: "The merges that stand, each with the duplicate as it was",
    query: pageQuery.extend({ playerId: idSchema.optional() }),
    reply: pageOf(pairSchema),
  },
  "POST /players": {
    role: "cashier",
    summary: "Add a player",
    body: detailsSchema,
    reply: playerSchema,
    status: 201,
  },
  "GET /players/{id}": { role: "viewer", summary: "One player", reply: playerSchema },
  "PATCH /players/{id}": {
    role: "floor",
    summary: "Change a player",
    body: detailsSchema.partial(),
    reply: playerSchema,
  },
  "GET /players/{id}/merges/{duplicateId}": {
    role: "floor",
    summary: "Preview a merge",
    reply: z.object({
      merged: playerSchema,
      refusal: z.string().nullable().describe("Why it would be refused."),
    }),
  },
  "POST /players/{id}/merges": {
    role: "floor",
    summary: "Merge a duplicate into this player",
    body: z.object({ duplicateId: idSchema }),
    reply: playerSchema,
  },
  "DELETE /players/{id}/merges/{duplicateId}": { role: "floor", summary: "Undo a merge", reply: pairSchema },
  "PUT /players/{id}/namesakes/{otherId}": {
    role: "floor",
    summary: "Say that two players are different people, which takes them off the likely duplicates",
    body: noFields,
    reply: noFields,
  },
  "DELETE /players/{id}/namesakes/{otherId}": {
    role: "floor",
    summary: "Let two players be offered as duplicates again",
    reply: noFields,
  },
  "PUT /players/{id}/bar": {
    role: "floor",
    summary: "Bar a player from buying in, or change their bar",
    body: z.object({
      reason: line(200).min(1),
      until: z.iso.datetime({ offset: true }).nullable().default(null),
    }),
    reply: playerSchema,
  },
  "DELETE /players/{id}/bar": { role: "floor", summary: "Lift a bar", reply: playerSchema },
  "GET /cards/{code}": { role: "cashier", summary: "The player whose card this is", reply: playerSchema },
} satisfies RouteSpecs;
