import type { Platform } from "../../platform/index.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Deliveries } from "../deliveries/index.ts";
import type { Records } from "../records/index.ts";
import type { Passwords } from "./passwords.ts";
import type { PeopleStore } from "./store.ts";

export interface Dependencies extends Platform {
  records: Records;
  deliveries: Deliveries;
}

/** One venue's records of one player, merged duplicates included. */
export interface Played {
  venueId: string;
  playerIds: string[];
}

export interface Whose {
  /** Null when a venue erases a player of its own. */
  personId: string | null;
  venues: Played[];
}

export interface SeriesStanding {
  name: string;
  /** Of its public leaderboard. */
  path: string | null;
  rank: number | null;
  /** How many are ranked. */
  of: number;
  /** Whole points, as they are shown. */
  points: number;
  played: number;
}

/** Each runs with the platform's role. */
export interface Hooks {
  erase: ((tx: Tx, whose: Whose) => Promise<void>)[];
  export: Map<string, (tx: Tx, whose: Whose) => Promise<unknown>>;
  standings: ((tx: Tx, whose: Whose) => Promise<SeriesStanding[]>)[];
}

export interface Scope extends Dependencies {
  store: PeopleStore;
  passwords: Passwords;
  hooks: Hooks;
}
