import type { Terms } from "#domain/tournament/sales/sell.ts";
import type { Tender } from "#domain/tournament/state.ts";
import { requireAccess, type Actor } from "#leaf/platform/access.ts";

export interface AskedTerms {
  tender?: Tender | undefined;
  override?: { reason: string } | undefined;
}

/** Only an admin may sell past a limit. */
export function termsOf(actor: Actor, { tender, override }: AskedTerms): Terms {
  if (override) requireAccess(actor, "admin");
  return { tender, isOverride: override !== undefined };
}
