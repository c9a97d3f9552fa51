import type { Tx } from "../platform/storage/database.ts";

export interface Entry {
  venueId: string;
  name: string;
  hostName: string;
  owner: string | null;
  fence: number;
  mustJoin: boolean;
  ending: "moved" | "closed" | "deleted" | null;
}

export interface Peer {
  id: string;
  url: string;
}

/** Every hosted venue and host, as last read. It is all that a host needs while PostgreSQL is away. */
export interface Directory {
  byName: (hostName: string) => Entry | undefined;
  byId: (venueId: string) => Entry | undefined;
  all: () => Entry[];
  peer: (hostId: string | null) => Peer | undefined;
  refresh: (tx: Tx) => Promise<void>;
}

const COLUMNS = "venue_id, host_name, owner, fence, must_join, ending";

export function createDirectory(): Directory {
  let [names, ids] = [new Map<string, Entry>(), new Map<string, Entry>()];
  let peers: Peer[] = [];
  let known: string | undefined;

  return {
    byName: (hostName) => names.get(hostName),
    byId: (venueId) => ids.get(venueId),
    all: () => [...ids.values()],
    peer: (hostId) => peers.find(({ id }) => id === hostId),
    async refresh(tx) {
      peers = await tx.rows<Peer>("SELECT id, url FROM hosts");
      const sql = `SELECT coalesce(sum(hashtextextended((${COLUMNS})::text, 0)), 0)::text AS digest FROM hosted_venues`;
      const { digest } = (await tx.row(sql)) as { digest: string };
      if (digest === known) return;
      const entries = await tx.rows<Entry>(
        `SELECT ${COLUMNS}, name FROM hosted_venues JOIN venues USING (venue_id)`,
      );
      names = new Map(entries.map((entry) => [entry.hostName, entry]));
      ids = new Map(entries.map((entry) => [entry.venueId, entry]));
      known = digest;
    },
  };
}
