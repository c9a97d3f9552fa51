import { Problem } from "#leaf/platform/http/problem.ts";

const later = (code: string, detail: string, retryAfterSeconds: number): Problem =>
  new Problem(503, code, detail, { retryAfterSeconds });

export const noSuchVenue = (): Problem =>
  new Problem(404, "venue_not_found", "There is no venue at this address.");

export const hasEnded = (ending: string): Problem =>
  ending === "moved"
    ? new Problem(
        410,
        "venue_moved",
        "This venue has moved to a box of its own. Ask its staff for the new address.",
      )
    : new Problem(410, "venue_closed", "This venue is closed.");

export const isMoving = (): Problem =>
  later("venue_moving", "The venue is moving to another server. It is back in a few seconds.", 1);

export const cannotOpen = (): Problem =>
  later("venue_failed", "The venue cannot be opened just now. Tell whoever hosts it.", 30);

export const hostIsFull = (): Problem =>
  later("host_full", "The venue's server is full. Try again shortly.", 10);
