import type { IncomingHttpHeaders } from "node:http";
import { Problem } from "./problem.ts";

/** Keeps another site's page from acting through a browser in the room. Programs send no Origin. */
export function requireOwnOrigin({ origin, host }: IncomingHttpHeaders): void {
  if (origin === undefined || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase())) return;
  throw new Problem(403, "foreign_origin", "The request came from a page that is not Felt's own.");
}
