import type { MeshStep } from "#contract/core/mesh-admin.ts";
import type { NetbirdRequest } from "../netbird/client.ts";
import type { Made } from "./things.ts";

export interface Step extends Omit<MeshStep, "fault"> {
  /** The same in each plan for the same piece of work. */
  id: string;
  ownerId: string | null;
  /** It waits for other steps, and its request is known only once they are done. */
  isLater: boolean;
  request: NetbirdRequest;
  /** What Core has made once this is done. */
  makes?: Made;
  /** The key of what is gone once this is done. */
  removes?: string;
}

export const stepOf = (request: NetbirdRequest, sentence: string, ownerId: string | null): Step => ({
  ...{ request, sentence, ownerId, reason: "change", isLater: false },
  id: `${request.method} ${request.path}`,
});
