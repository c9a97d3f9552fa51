import * as z from "zod";
import { fileSchema } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

export const MAX_CERTIFICATE_FILES = 8;
export const MAX_CERTIFICATE_BYTES = 64 * 1024;

const modeSchema = z.enum(["off", "own", "supplied"]);
const faultsSchema = z.array(z.string()).describe("A sentence for each thing that is wrong now.");
const fingerprintSchema = z.string().describe("SHA-256, as pairs of digits with colons between.");
const httpsUrlsSchema = z.array(z.string()).describe("Where HTTPS answers; empty while it does not.");

const networkSchema = z
  .object({
    url: z.string().describe("The address that every device in the room can open."),
    otherUrls: z.array(z.string()).describe("The box's other addresses, by number."),
    nameUrl: z.string().nullable().describe("By its announced name, such as http://felt.local."),
    takenName: z.string().nullable().describe("The name it wanted, if another device had that first."),
    playersUrl: z.string().describe("Where players are sent; never to a certificate warning."),
    httpsMode: modeSchema,
    httpsUrls: httpsUrlsSchema,
    faults: faultsSchema,
  })
  .meta({ id: "Network" });

const certificateSchema = z
  .object({
    names: z.array(z.string()),
    issuer: z.string(),
    startsAt: z.iso.datetime(),
    expiresAt: z.iso.datetime(),
    fingerprint: fingerprintSchema,
    isTrusted: z.boolean().describe("Browsers know its issuer without being told."),
  })
  .meta({ id: "Certificate" });

const httpsSchema = z
  .object({
    mode: modeSchema,
    isFromFiles: z.boolean().describe("HTTPS_CERT_FILE decides, and these routes change nothing."),
    urls: httpsUrlsSchema,
    certificate: certificateSchema.nullable().describe("The one in use."),
    hasSupplied: z.boolean(),
    playersHost: z.string().nullable(),
    faults: faultsSchema,
  })
  .meta({ id: "Https" });

const authoritySchema = z
  .object({
    name: z.string().describe("As a device's settings show it."),
    fingerprint: fingerprintSchema,
    urls: httpsUrlsSchema,
  })
  .meta({ id: "Authority" });

export type NetworkView = Wire<typeof networkSchema>;
export type HttpsMode = z.output<typeof modeSchema>;
export type HttpsView = Wire<typeof httpsSchema>;
export type CertificateView = Wire<typeof certificateSchema>;

const doneSchema = z.object({}).describe("The change takes a moment; `GET /https` waits for it.");

export const networkRoutes = {
  "GET /network": {
    role: "viewer",
    summary: "The addresses at which devices reach Felt",
    reply: networkSchema,
  },
  "GET /https": {
    role: "admin",
    summary: "How HTTPS stands; no route gives a key",
    reply: httpsSchema,
  },
  "PATCH /https": {
    role: "admin",
    summary: "Turn HTTPS on or off, beside HTTP and with no restart",
    body: z.strictObject({
      mode: modeSchema.optional().describe("`own` makes the venue's authority the first time."),
      playersHost: z
        .string()
        .trim()
        .toLowerCase()
        .pipe(z.hostname("Must be a name such as poker.example.com."))
        .nullable()
        .optional()
        .describe("A name in a trusted certificate, to which players' QR codes then lead."),
      deviceTime: z.iso
        .datetime({ offset: true })
        .optional()
        .describe("The caller's clock. The venue's own certificate goes by it while the box's is behind."),
    }),
    reply: doneSchema,
  },
  "PUT /https/certificate": {
    role: "admin",
    summary: "Supply a certificate with its key and chain, and serve it",
    body: z.strictObject({
      text: z.string().max(MAX_CERTIFICATE_BYTES).default("").describe("PEM blocks, in any order."),
      files: z
        .array(z.base64().max(Math.ceil(MAX_CERTIFICATE_BYTES / 3) * 4, "Is too large for a certificate."))
        .max(MAX_CERTIFICATE_FILES)
        .default([])
        .describe("PEM, DER or PFX files, each in base64."),
      passphrase: z.string().max(1024).default("").describe("Of an encrypted key or a PFX file."),
    }),
    reply: doneSchema,
  },
  "DELETE /https/certificate": {
    role: "admin",
    summary: "Forget the supplied certificate and its key",
    reply: doneSchema,
  },
  "GET /https/authority": {
    role: "public",
    summary: "The venue's own certificate authority, while it is in use",
    reply: authoritySchema,
  },
  "GET /https/authority/felt.crt": {
    role: "public",
    summary: "That authority's certificate, to install on a device",
    reply: fileSchema,
  },
  "POST /https/authority/replace": {
    role: "admin",
    summary: "Make a new authority, which every device must then install",
    reply: doneSchema,
  },
} satisfies RouteSpecs;
