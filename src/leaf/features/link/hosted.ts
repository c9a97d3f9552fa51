import { Refusal } from "#domain/refusal.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Keys } from "./tables.ts";

type Where = Pick<Platform, "hosted">;

/** Keys that came in a backup never say where a hosted venue calls, and never make it another venue. */
export function usableKeys({ hosted }: Where, keys: Keys | undefined): Keys | undefined {
  if (!hosted) return keys;
  return keys && keys.venueId === hosted.core?.venueId ? { ...keys, ...hosted.core } : undefined;
}

/** A code names an address to call, so a hosted venue takes one only from its host. */
export function requireBox({ hosted }: Where): Promise<void> {
  const why = "This venue is hosted, so it stays with the Core that hosts it.";
  return hosted ? Promise.reject(new Refusal("conflict", "venue_is_hosted", why)) : Promise.resolve();
}
