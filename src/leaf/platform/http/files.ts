import { hash } from "node:crypto";
import type { FastifyReply } from "fastify";
import { emptyFile, streamOf, type LongFile } from "./streams.ts";

export interface Download {
  bytes: Uint8Array | string | LongFile;
  contentType: string;
  /** With a name, a browser saves it and does not show it. */
  name?: string;
  /** Its address never gives other bytes. */
  isImmutable?: boolean;
  /** These take the place of the server's own, such as its content security policy. */
  headers?: Record<string, string>;
}

const MAX_UNREAD_MS = 60_000;

export const NO_FILE = Buffer.alloc(0);

export function uploaded(body: unknown): Buffer {
  if (Buffer.isBuffer(body)) return body;
  throw emptyFile();
}

export const digestOf = (bytes: Uint8Array): string => hash("sha256", bytes, "hex");

/** RFC 6266: a plain name for old programs, and the real one percent-encoded. */
function attachment(name: string): string {
  const encoded = Array.from(Buffer.from(name), (byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");
  return `attachment; filename="${name.replace(/[^\w .-]/g, "_")}"; filename*=UTF-8''${encoded}`;
}

function bodyOf(reply: FastifyReply, bytes: Download["bytes"]): unknown {
  if (typeof bytes === "string") return bytes;
  if ("pieces" in bytes) return streamOf(reply, bytes);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function sendFile(
  reply: FastifyReply,
  { bytes, contentType, name, isImmutable, headers = {} }: Download,
): FastifyReply {
  const body = bodyOf(reply, bytes);
  // Or a reader that has stopped would hold the file for ever.
  reply.raw.setTimeout(MAX_UNREAD_MS, () => reply.raw.destroy());
  if (name !== undefined) reply.header("content-disposition", attachment(name));
  return reply
    .type(contentType)
    .header("cache-control", isImmutable ? "private, max-age=31536000, immutable" : "no-store")
    .headers(headers)
    .send(body);
}
