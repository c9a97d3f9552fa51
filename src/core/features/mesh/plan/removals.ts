import { isKeyName } from "../names.ts";
import type { Peer } from "../netbird/snapshot.ts";
import type { Facts } from "./facts.ts";
import type { Machines } from "./machines.ts";
import { stepOf, type Step } from "./step.ts";
import { kindOf, type Kind, type Ledger, type Made } from "./things.ts";

export interface Removals {
  /** These shut someone out or free a name, so they go before all else. */
  first: Step[];
  /** Netbird refuses these while something still refers to them. */
  last: Step[];
}

const removal = (path: string, sentence: string, ownerId: string | null): Step =>
  stepOf({ method: "DELETE", path }, sentence, ownerId);

const peerRemoval = ({ id, name, ip }: Peer, ownerId: string | null): Step =>
  removal(`/peers/${id}`, `Take ${name}, at ${ip}, off the mesh`, ownerId);

/** Netbird's keys last a day at least, so Core ends them itself. */
function keyRemovals({ mark, snapshot, openKeys, made }: Facts): Step[] {
  const [open, owners] = [new Set(openKeys), new Map(made.map((each) => [each.netbirdId, each.ownerId]))];
  return snapshot.keys
    .filter(({ name, valid }) => isKeyName(mark, name) && !(valid && open.has(name)))
    .map(({ id, name, auto_groups }) => ({
      ...removal(
        `/setup-keys/${id}`,
        `Remove the setup key ${name}, whose code is used or over`,
        auto_groups.map((groupId) => owners.get(groupId)).find(Boolean) ?? null,
      ),
      removes: name,
    }));
}

export function removalsOf(facts: Facts, unwanted: Made[], { find }: Ledger, machines: Machines): Removals {
  const of = (kind: Kind): Made[] => unwanted.filter(({ key }) => kindOf(key) === kind);
  const removals = (kind: Kind): Step[] =>
    of(kind).flatMap(({ key, title, ownerId }) => {
      const thing = find(key);
      return thing ? { ...removal(thing.path, `Remove ${title}`, ownerId), removes: key } : [];
    });

  const first = [
    ...keyRemovals(facts),
    ...removals("service"),
    ...of("group").flatMap(({ key, ownerId }) =>
      machines.joined(key).map((peer) => peerRemoval(peer, ownerId)),
    ),
    ...(["policy", "record", "zone"] as const).flatMap(removals),
  ];
  // A group is what shows whose its peers are. It stays until a fresh look finds no key or peer left.
  const busy = new Set(first.map(({ ownerId }) => ownerId));
  const last = [
    ...facts.members.flatMap((member) =>
      machines.of(member).leaving.map((peer) => peerRemoval(peer, member.venueId)),
    ),
    ...removals("domain"),
    ...removals("group").map((step) => ({ ...step, isLater: busy.has(step.ownerId) })),
  ];
  return { first, last };
}
