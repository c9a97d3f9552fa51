import type { RouteSpec, RouteSpecs } from "../declare.ts";

/** A `person` has a Felt profile, an `admin` runs Core, and a `venue` is a Leaf. No kind of token opens another's routes. */
export type CoreRole = "public" | "person" | "admin" | "venue";

/** Paths under `/link/` are served to Leaves, over mutual TLS; the others to browsers. */
export interface CoreRouteSpec extends Omit<RouteSpec, "role" | "isForPeople" | "shownOnce"> {
  role: CoreRole;
  /** Also for a box that another has taken over from, or that has yet to say hello. */
  isForAnyEpoch?: true;
  /** For JSON above the usual limit. */
  maxBodyBytes?: number;
}

export type CoreRouteSpecs = Record<keyof RouteSpecs, CoreRouteSpec>;
