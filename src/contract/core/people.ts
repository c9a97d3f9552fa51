import * as z from "zod";
import { detailsSchema } from "#domain/players/details.ts";
import { NAME_CHOICES } from "#domain/players/public-name.ts";
import { fileSchema, instantSchema, noFields } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";

const MIN_PASSWORD_LENGTH = 10;
const MAX_PHOTO_BYTES = 1024 * 1024;

/** As it is typed: a phone's keyboard gives it a capital and a space. */
export const typedHandle = z.string().max(100).trim().normalize("NFKC").toLowerCase();
const newHandle = typedHandle.regex(
  /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{2,29}$/u,
  "Must be 3 to 30 letters or digits, with no spaces. Dots, dashes and underscores may follow the first.",
);
export const typedPassword = z.string().max(200).normalize("NFKC");
const newPassword = typedPassword.min(MIN_PASSWORD_LENGTH);

const personalSchema = detailsSchema.pick({
  name: true,
  nickname: true,
  email: true,
  phone: true,
  nameChoice: true,
});

const visibilitySchema = z.object({
  page: z.boolean().describe("Without it, there is no public page."),
  name: z.boolean(),
  photo: z.boolean(),
  history: z.boolean(),
  statistics: z.boolean(),
  money: z.boolean(),
  standings: z.boolean(),
});

export const personSchema = z.object({
  id: z.string(),
  handle: z.string(),
  name: z.string(),
  nickname: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  nameChoice: z.enum(NAME_CHOICES).describe("The most that any venue or page may show."),
  photoId: z.string().nullable(),
  visibility: visibilitySchema,
  pagePath: z.string().describe("Of their public page, if they switch it on."),
  createdAt: instantSchema,
});

export type Visibility = Wire<typeof visibilitySchema>;
export type PersonView = Wire<typeof personSchema>;

const signedIn = z.object({ token: z.string(), person: personSchema });
const recovery = { recoveryCode: z.string().describe("Shown only this once. It ends any earlier one.") };

/** A whole room may share one address. */
const maxPerMinute = 120;

export const peopleRoutes = {
  "POST /people": {
    role: "public",
    summary: "Make a Felt profile",
    maxPerMinute,
    body: personalSchema.extend({ handle: newHandle, password: newPassword }),
    reply: signedIn.extend(recovery),
    status: 201,
  },
  "POST /people/sign-in": {
    role: "public",
    summary: "Trade a handle and a password for a token",
    maxPerMinute,
    body: z.object({ handle: typedHandle, password: typedPassword }),
    reply: signedIn,
  },
  "POST /people/recover": {
    role: "public",
    summary: "Set a new password with the recovery code, which signs out every device",
    maxPerMinute,
    body: z.object({ handle: typedHandle, recoveryCode: z.string().max(100), password: newPassword }),
    reply: signedIn.extend(recovery),
  },
  "GET /me": { role: "person", summary: "This token's profile", reply: personSchema },
  "PATCH /me": {
    role: "person",
    summary: "Change the profile, here and at every linked venue",
    maxPerMinute: 120,
    body: personalSchema.extend({ handle: newHandle, visibility: visibilitySchema.partial() }).partial(),
    reply: personSchema,
  },
  "GET /me/photo": { role: "person", summary: "The profile's photo", reply: fileSchema },
  "PUT /me/photo": {
    role: "person",
    summary: "Replace the photo, here and at every linked venue",
    maxPerMinute: 10,
    upload: { maxBytes: MAX_PHOTO_BYTES },
    reply: personSchema,
  },
  "DELETE /me/photo": { role: "person", summary: "Delete the photo", reply: personSchema },
  "POST /me/password": {
    role: "person",
    summary: "Change the password, which signs out every other device",
    maxPerMinute: 20,
    body: z.object({ password: typedPassword, newPassword }),
    reply: z.object({ token: z.string() }),
  },
  "POST /me/recovery-code": {
    role: "person",
    summary: "Replace the recovery code",
    maxPerMinute: 20,
    body: z.object({ password: typedPassword }),
    reply: z.object(recovery),
  },
  "POST /me/sign-out": {
    role: "person",
    summary: "End this session, or all of them",
    body: z.object({ everywhere: z.boolean().default(false) }),
    reply: noFields,
  },
} satisfies CoreRouteSpecs;
