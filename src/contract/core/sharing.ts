import * as z from "zod";
import { nameSchema } from "#domain/validation.ts";
import { idSchema, instantSchema, noFields, pageOf, pageQuery } from "../common.ts";
import type { Wire } from "../declare.ts";
import { SHARED_KINDS } from "../sharing.ts";
import type { CoreRouteSpecs } from "./declare.ts";

export const MAX_RECIPIENTS = 100;
export const MAX_OFFER_LENGTH = 2_000_000;

const kind = z.enum(SHARED_KINDS);
const currencyCode = z.string().regex(/^[A-Z]{3}$/);

/** A record, by the thing's id at its owner. Core does not read `content`, so it carries a newer Felt's too. */
export const offerSchema = z.object({
  kind,
  name: nameSchema,
  currency: currencyCode.nullable().describe("Null for what has no prices."),
  imageIds: z.array(idSchema).max(2),
  content: z
    .record(z.string(), z.unknown())
    .refine((value) => JSON.stringify(value).length <= MAX_OFFER_LENGTH),
});

/** A delivery, keyed by `copyKey`. */
export const sharedSchema = z.object({
  sourceId: idSchema,
  id: idSchema,
  from: nameSchema,
  version: z.string().max(100),
  offer: offerSchema,
});

/** A record, by the delivery's key: what a venue holds of it. By this Core notices what a restore has undone. */
export const copySchema = z.object({
  version: z.string().max(100),
  isTaken: z.boolean(),
  currency: currencyCode.describe("The receiving venue's."),
});

export const copyKey = (sourceId: string, id: string): string => `${sourceId}:${id}`;

export type Offer = Wire<typeof offerSchema>;
export type Shared = Wire<typeof sharedSchema>;

/** Money is never converted. */
export const suitsCurrency = (offer: Pick<Offer, "currency">, code: string): boolean =>
  offer.currency === null || offer.currency === code;

const offerViewSchema = z.object({
  id: z.string(),
  venueId: z.string(),
  venueName: z.string(),
  kind,
  name: z.string(),
  currency: z.string().nullable(),
  changedAt: instantSchema,
  recipients: z.int(),
});

const recipientSchema = z.object({
  id: z.string(),
  name: z.string(),
  state: z
    .enum(["delivered", "pending", "otherCurrency"])
    .describe("`pending`: the venue has yet to take in the latest change."),
});

export type OfferView = Wire<typeof offerViewSchema>;
export type Recipient = Wire<typeof recipientSchema>;

export const sharingRoutes = {
  "GET /admin/offers": {
    role: "admin",
    summary: "What venues offer to share, by venue",
    query: pageQuery.extend({
      q: z.string().max(80).optional().describe("Part of its name, or its venue's."),
    }),
    reply: pageOf(offerViewSchema),
  },
  "GET /admin/venues/{id}/offers/{offerId}": {
    role: "admin",
    summary: "An offer, and the venues that get it",
    reply: offerViewSchema.extend({ recipients: z.array(recipientSchema) }),
  },
  "PUT /admin/venues/{id}/offers/{offerId}/recipients/{recipientId}": {
    role: "admin",
    summary: "Share an offer with a venue",
    body: noFields,
    reply: noFields,
  },
  "DELETE /admin/venues/{id}/offers/{offerId}/recipients/{recipientId}": {
    role: "admin",
    summary: "Stop sharing an offer with a venue, whose copy becomes its own",
    reply: noFields,
  },
} satisfies CoreRouteSpecs;
