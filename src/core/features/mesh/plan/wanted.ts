import { LINK_NAME } from "#contract/core/enrolment.ts";
import { listed } from "#domain/words.ts";
import { coreGroupOf, groupOf, prefixOf, ZONE } from "../names.ts";
import type { Peer } from "../netbird/snapshot.ts";
import type { Facts, Member } from "./facts.ts";
import type { Machines } from "./machines.ts";
import { domainName, keyOf, PATHS, recordName, type Body, type Ledger } from "./things.ts";

/** Something that should be in Netbird. */
export interface Wanted {
  key: string;
  /** As in "Make …". */
  title: string;
  /** Where it is made. */
  path: string;
  body: Body;
  /** The keys of what it refers to. */
  needs: string[];
  /** Netbird cannot take it now. It is neither written nor removed. */
  isHeld?: boolean;
  ownerId: string | null;
}

type Wish = Omit<Wanted, "ownerId">;

const RECORD_TTL_SECONDS = 60;

export const serviceKeyOf = (prefix: string, which: "subdomain" | "own domain"): string =>
  keyOf("service", `${prefix} ${which}`);

/** The identity provider's, in preference to one of the same name that someone made by hand. */
export function adminGroupIn({ snapshot, settings }: Facts): string | undefined {
  const named = snapshot.groups.filter(({ name }) => name === settings.adminGroup);
  return (named.find(({ issued }) => issued === "jwt") ?? named[0])?.id;
}

/** Netbird lists a cluster's domain for as long as one of its proxies is connected. */
export const hasProxy = ({ snapshot, settings }: Facts): boolean =>
  snapshot.domains?.some(({ type, domain }) => type === "free" && domain === settings.publicDomain) ?? false;

/** Each comes after what it needs. */
export function wantedOf(facts: Facts, { find }: Ledger, machines: Machines): Wanted[] {
  const { mark, settings, snapshot } = facts;
  const [adminId, isProxyAway] = [adminGroupIn(facts), !hasProxy(facts)];
  const validated = new Set(snapshot.domains?.filter((each) => each.validated).map(({ id }) => id));
  const idOf = ({ key }: Wish): string => find(key)?.id ?? "";

  const group = (name: string, title: string): Wish => ({
    ...{ key: keyOf("group", name), path: PATHS.group, needs: [], body: { name } },
    title: `the group for ${title}`,
  });

  /** One way only. Whatever no policy allows, Netbird drops. */
  function policy(name: string, title: string, groups: Wish[], rule: Body): Wish {
    const rules = [{ name, enabled: true, action: "accept", bidirectional: false, ...rule }];
    return {
      ...{ key: keyOf("policy", name), path: PATHS.policy, needs: groups.map(({ key }) => key) },
      title: `the policy that lets ${title}`,
      body: { name, enabled: true, source_posture_checks: [], rules },
    };
  }

  const tcp = (from: Wish, to: Wish, ports: number[]): Body => ({
    ...{ protocol: "tcp", ports: ports.map(String) },
    ...{ sources: [idOf(from)], destinations: [idOf(to)] },
  });

  /** A zone goes whole to its groups, so each name has one of its own, and no venue learns another's. */
  function names(name: string, domain: string, groups: Wish[], peers: Peer[]): Wish[] {
    const isHeld = snapshot.zones === null;
    const zone = {
      ...{ key: keyOf("zone", name), path: PATHS.zone, needs: groups.map(({ key }) => key), isHeld },
      title: `the DNS zone ${domain}`,
      body: {
        ...{ name, domain, enabled: true, enable_search_domain: false },
        distribution_groups: [...groups.map(idOf), ...(adminId ? [adminId] : [])],
      },
    };
    const records = peers.map(({ ip }) => ({
      ...{ key: keyOf("record", recordName(name, ip)), needs: [zone.key], isHeld },
      path: `${PATHS.zone}/${idOf(zone)}/records`,
      title: `the record that points ${domain} at ${ip}`,
      body: { name: domain, type: "A", content: ip, ttl: RECORD_TTL_SECONDS },
    }));
    return [zone, ...records];
  }

  function service(key: string, domain: string, box: Peer, { port }: Member): Wish {
    return {
      ...{ key, path: PATHS.service, needs: [], isHeld: isProxyAway },
      title: `the proxy service for https://${domain}`,
      body: {
        // Players must get in without an account, and the box has log-ins of its own.
        ...{ name: key.slice("service ".length), domain, enabled: true, pass_host_header: true, auth: {} },
        targets: [{ target_id: box.id, target_type: "peer", protocol: "http", port, enabled: true }],
      },
    };
  }

  function published(member: Member, prefix: string, box: Peer | undefined): Wish[] {
    const { publicDomain: cluster } = settings;
    if (cluster === null) return [];
    const wishes = box
      ? [service(serviceKeyOf(prefix, "subdomain"), `${member.slug}.${cluster}`, box, member)]
      : [];
    if (member.domain === null || !member.isVerified) return wishes;
    const key = keyOf("domain", domainName(member.domain, cluster));
    wishes.push({
      ...{ key, path: PATHS.domain, needs: [], isHeld: isProxyAway, title: `the domain ${member.domain}` },
      body: { domain: member.domain, target_cluster: cluster },
    });
    if (!box) return wishes;
    const own = service(serviceKeyOf(prefix, "own domain"), member.domain, box, member);
    const id = find(key)?.id;
    return [
      ...wishes,
      { ...own, needs: [key], isHeld: isProxyAway || (id !== undefined && !validated.has(id)) },
    ];
  }

  function venue(member: Member): Wish[] {
    const [prefix, { name, port }, { box }] = [prefixOf(mark, member), member, machines.of(member)];
    const boxes = group(groupOf(prefix, "box"), `the box of ${name}`);
    const displays = group(groupOf(prefix, "display"), `the displays of ${name}`);
    const both = [boxes, displays];
    return [
      ...both,
      policy(
        `${prefix} displays to box`,
        `the displays of ${name} reach their box on port ${port}`,
        both,
        tcp(displays, boxes, [port]),
      ),
      ...names(`${prefix} name`, `${member.slug}.${ZONE}`, both, box ? [box] : []),
      ...published(member, prefix, box),
    ];
  }

  function shared(): Wish[] {
    const [core, boxes] = [group(coreGroupOf(mark), "Core"), group(groupOf(mark, "box"), "all boxes")];
    const ports = listed(facts.corePorts.map(String));
    const ssh = (id: string): Wish =>
      policy(`${mark} admins to boxes`, `${settings.adminGroup} reach boxes by SSH`, [boxes], {
        ...{ protocol: "netbird-ssh", sources: [id], destinations: [idOf(boxes)] },
        authorized_groups: { [id]: settings.sshUsers },
      });
    return [
      ...[core, boxes, group(groupOf(mark, "display"), "all displays")],
      policy(
        `${mark} boxes to core`,
        `boxes reach Core on ports ${ports}`,
        [boxes, core],
        tcp(boxes, core, facts.corePorts),
      ),
      ...(adminId ? [ssh(adminId)] : []),
      ...names(`${mark} core name`, LINK_NAME, [core, boxes], machines.core),
    ];
  }

  return [
    ...shared().map((wish) => ({ ...wish, ownerId: null })),
    ...facts.members.flatMap((member) => venue(member).map((wish) => ({ ...wish, ownerId: member.venueId }))),
  ];
}
