import { resolve } from "node:path";
import { PlainError } from "#leaf/platform/plain-error.ts";

export interface Address {
  /** Undefined means every interface. */
  host: string | undefined;
  port: number;
}

export function dataDirOf(env: NodeJS.ProcessEnv): string {
  return resolve(env.DATA_DIR || "data");
}

export function addressOf(env: NodeJS.ProcessEnv): Address {
  const text = env.ADDR || ":8080";
  const [, bracketed, host, port] = /^(?:(?:\[([\da-f:.]+)\]|([\w.-]*)):)?(\d{1,5})$/i.exec(text) ?? [];
  if (port === undefined || Number(port) > 65_535)
    throw new PlainError(`ADDR must look like :8080 or 127.0.0.1:9000, not ${text}.`);
  return { host: bracketed ?? (host || undefined), port: Number(port) };
}
