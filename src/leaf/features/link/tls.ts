import { createSecureContext, type SecureContext } from "node:tls";
import type { Keys } from "./tables.ts";

const made = new WeakMap<object, SecureContext>();

/** One for each set of keys: it takes milliseconds to make, and memory that the collector does not see. */
export function tlsOf(keys: Pick<Keys, "authority"> & Partial<Keys>): SecureContext {
  const context =
    made.get(keys) ??
    createSecureContext({ ca: keys.authority, cert: keys.certificate, key: keys.privateKey });
  made.set(keys, context);
  return context;
}
