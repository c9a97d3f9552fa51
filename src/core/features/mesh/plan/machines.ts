import { coreGroupOf, groupOf, prefixOf, type MachineKind } from "../names.ts";
import type { Peer } from "../netbird/snapshot.ts";
import type { Facts, Member } from "./facts.ts";
import { keyOf, type Ledger } from "./things.ts";

export interface VenueMachines {
  box: Peer | undefined;
  /** A dismissed one too, until it is gone: the box goes by this list to tell a display from the proxy. */
  displays: Peer[];
  /** Boxes that a newer one has replaced, and whatever was dismissed. */
  leaving: Peer[];
}

export interface Machines {
  core: Peer[];
  of: (member: Member) => VenueMachines;
  /** All that are in a group of this key. */
  within: (groupKey: string) => Peer[];
  /** Those of them that came with a join code, oldest first. */
  joined: (groupKey: string) => Peer[];
}

/**
 * Netbird does not say with which key a peer joined. One counts as Core's if no user owns it and it is in both of the
 * groups that a code gives, so that someone's laptop or server, put in a venue's group by hand, is never removed.
 */
export function machinesIn({ mark, snapshot }: Facts, { find }: Ledger): Machines {
  const byGroup = new Map<string, Peer[]>();
  for (const peer of snapshot.peers.toSorted((one, other) => one.created_at.localeCompare(other.created_at)))
    for (const id of peer.groups) (byGroup.get(id) ?? byGroup.set(id, []).get(id))?.push(peer);

  const within = (groupKey: string): Peer[] => byGroup.get(find(groupKey)?.id ?? "") ?? [];
  const groupKeyOf = (prefix: string, kind: MachineKind): string => keyOf("group", groupOf(prefix, kind));

  function joined(groupKey: string): Peer[] {
    const kind = groupKey.endsWith(groupOf("", "box")) ? "box" : "display";
    const sharedId = find(groupKeyOf(mark, kind))?.id ?? "";
    return within(groupKey).filter(({ user_id, groups }) => !user_id && groups.includes(sharedId));
  }

  return {
    core: within(keyOf("group", coreGroupOf(mark))),
    within,
    joined,
    of(member) {
      const prefix = prefixOf(mark, member);
      const [boxes, displays] = [joined(groupKeyOf(prefix, "box")), joined(groupKeyOf(prefix, "display"))];
      const stays = ({ id }: Peer): boolean => !member.dismissed.includes(id);
      const box = boxes.slice(-1).find(stays);
      return {
        box,
        displays,
        leaving: [...boxes.filter((peer) => peer !== box), ...displays.filter((peer) => !stays(peer))],
      };
    },
  };
}
