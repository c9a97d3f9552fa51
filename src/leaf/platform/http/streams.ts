import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { Readable, type Duplex } from "node:stream";
import type { FastifyReply } from "fastify";
import { Problem } from "./problem.ts";

const MAX_SILENCE_SECONDS = 60;
const MAX_UPLOAD_MINUTES = 40;

export const emptyFile = (): Problem =>
  new Problem(400, "file_required", "The file is empty. Send its bytes as the request's body.");

const receiving = new WeakSet<Duplex>();

/** Its file is arriving under the limits here, and not under the server's time for a request. */
export const isReceiving = (socket: Duplex): boolean => receiving.has(socket);

/** For a request that is passed on: whoever answers it holds it to its limits, and then ends it. */
export function receiveSlowly(request: IncomingMessage): void {
  const { socket } = request;
  receiving.add(socket);
  const deadline = setTimeout(() => request.destroy(), MAX_UPLOAD_MINUTES * 60_000).unref();
  request.once("close", () => {
    clearTimeout(deadline);
    receiving.delete(socket);
  });
}

/** An upload too large to hold in memory, as it arrives. */
export async function* piecesOf(request: IncomingMessage, maxBytes: number): AsyncGenerator<Buffer> {
  const tooLarge = (): Problem =>
    new Problem(413, "body_too_large", `The file is larger than the limit of ${maxBytes / 2 ** 20} MB.`);
  if (Number(request.headers["content-length"]) > maxBytes) throw tooLarge();
  const { socket } = request;
  // Not the socket's own: a request made inside the process, as the demo's are, has no real one.
  const hangUp = (): unknown => request.destroy();
  const silence = setTimeout(hangUp, MAX_SILENCE_SECONDS * 1000);
  const deadline = setTimeout(hangUp, MAX_UPLOAD_MINUTES * 60_000);
  let size = 0;
  receiving.add(socket);
  try {
    for await (const piece of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      silence.refresh();
      size += piece.length;
      if (size > maxBytes) throw tooLarge();
      yield piece;
    }
  } catch (error) {
    throw request.destroyed
      ? new Problem(400, "upload_broke_off", "The upload broke off. Check the Wi-Fi, and send it again.")
      : error;
  } finally {
    for (const timer of [silence, deadline]) clearTimeout(timer);
    receiving.delete(socket);
    // A browser reads a refusal only once it has sent the whole file.
    if (!request.complete) setTimeout(() => request.complete || hangUp(), MAX_SILENCE_SECONDS * 1000).unref();
    request.resume();
  }
  if (size === 0) throw emptyFile();
}

/** A file that is sent piece by piece, and of which a player may ask for a part. */
export interface LongFile {
  size: number;
  /** Differs between any two files. */
  tag: string;
  pieces: (start: number, end: number) => AsyncIterable<Uint8Array>;
}

/** RFC 9110 lets a server answer what it does not follow, such as several ranges, with the whole file. */
function rangeOf({ range = "" }: IncomingHttpHeaders, size: number): [start: number, end: number] | null {
  const [, first = "", last = ""] = /^bytes=(\d*)-(\d*)$/i.exec(range) ?? [];
  if (first === "") return last === "" ? null : [Math.max(0, size - Number(last)), size];
  if (last === "") return [Number(first), size];
  return Number(last) < Number(first) ? null : [Number(first), Math.min(size, Number(last) + 1)];
}

/** Sets the status and headers for what was asked, and gives the body. */
export function streamOf(reply: FastifyReply, { size, tag, pieces }: LongFile): Readable {
  const { headers, method } = reply.request;
  const etag = `"${tag}"`;
  const range = (headers["if-range"] ?? etag) === etag ? rangeOf(headers, size) : null;
  const [start, end] = range ?? [0, size];
  if (start >= size) {
    reply.header("content-range", `bytes */${size}`);
    throw new Problem(416, "range_not_satisfiable", `The file has ${size} bytes.`);
  }
  if (range) reply.code(206).header("content-range", `bytes ${start}-${end - 1}/${size}`);
  // Browsers cache parts of a file only if it has a tag, and a TV should fetch a looping video once.
  reply.headers({ etag, "accept-ranges": "bytes", "content-length": end - start });
  return Readable.from(method === "HEAD" ? [] : pieces(start, end), { objectMode: false });
}
