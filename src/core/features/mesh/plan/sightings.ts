import type { VenueMesh } from "#contract/core/mesh.ts";
import { groupOf, prefixOf } from "../names.ts";
import type { Peer } from "../netbird/snapshot.ts";
import type { Facts } from "./facts.ts";
import type { Machines } from "./machines.ts";
import { domainName, keyOf, type Ledger } from "./things.ts";
import { serviceKeyOf } from "./wanted.ts";

type Machine = VenueMesh["displays"][number];

/** What Netbird has of one venue. */
export interface Sighting {
  /** Its groups and its policy are there, so its machines may join. */
  isReady: boolean;
  box: Machine | null;
  displays: Machine[];
  /** The ids of peers that are still to be removed. */
  leaving: string[];
  /** Netbird's status of each of its services, by domain. */
  services: Record<string, string | undefined>;
  /** Its own domain, once Netbird has checked it too. */
  validated: string | null;
}

const machineOf = ({ id, name, ip, connected, last_seen }: Peer): Machine => ({
  ...{ id, name, address: ip, isConnected: connected },
  lastSeenAt: connected ? null : last_seen,
});

export function sightingsOf(facts: Facts, { find }: Ledger, machines: Machines): Map<string, Sighting> {
  const { mark, members, settings, snapshot } = facts;
  const services = new Map(snapshot.services?.map((service) => [service.id, service]));
  const domains = new Map(snapshot.domains?.map((domain) => [domain.id, domain]));
  return new Map(
    members.map((member) => {
      const [prefix, { box, displays, leaving }] = [prefixOf(mark, member), machines.of(member)];
      const groups = [mark, prefix].flatMap((owner) => [groupOf(owner, "box"), groupOf(owner, "display")]);
      const needed = [
        ...groups.map((name) => keyOf("group", name)),
        keyOf("policy", `${prefix} displays to box`),
      ];
      const served = (["subdomain", "own domain"] as const).flatMap(
        (which) => services.get(find(serviceKeyOf(prefix, which))?.id ?? "") ?? [],
      );
      const domain = find(keyOf("domain", domainName(member.domain ?? "", settings.publicDomain ?? "")));
      const sighting = {
        isReady: needed.every((key) => find(key)),
        box: box ? machineOf(box) : null,
        displays: displays.map(machineOf),
        leaving: leaving.map(({ id }) => id),
        services: Object.fromEntries(
          served.map((each) => [each.domain ?? "", each.enabled ? each.meta.status : "off"]),
        ),
        validated: domain && domains.get(domain.id)?.validated ? member.domain : null,
      };
      return [member.venueId, sighting];
    }),
  );
}
