import type { Router } from "#leaf/platform/http/router.ts";
import type { Site } from "#leaf/platform/http/site.ts";

/** What the health page says of the network. */
export interface NetworkSummary {
  /** The name that it answers to, such as `felt.local`. */
  name: string | null;
  /** Null while HTTPS is off. */
  certificate: { source: "own" | "supplied"; expiresAt: string } | null;
  /** A sentence for each thing that is wrong now. */
  faults: string[];
}

export interface Network {
  summary: () => NetworkSummary;
  /** Where to send players, for a device that reached Felt at this site. */
  playersUrl: (site: Site) => string;
  pulse: () => void;
  close: () => Promise<void>;
  addRoutes: (router: Router) => void;
}
