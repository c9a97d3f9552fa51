import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { errorCode, PlainError } from "#leaf/platform/plain-error.ts";

/** The options that every import takes. */
export const importOptions = { "dry-run": { type: "boolean" }, json: { type: "boolean" } } as const;

/** Stops one byte past the limit, so the reader can refuse a vast file without it ever being in memory. */
export async function readInput(path: string, maxBytes: number): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: maxBytes }));
  } catch (error) {
    const code = errorCode(error);
    if (code === "ENOENT" || code === "ENOTDIR") throw new PlainError(`There is no file ${path}.`);
    if (code === "EISDIR") throw new PlainError(`${path} is a folder; name a file inside it.`);
    if (code === "EACCES" || code === "EPERM") throw new PlainError(`This user may not read ${path}.`);
    throw error;
  }
}
