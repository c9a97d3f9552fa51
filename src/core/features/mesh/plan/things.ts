import { hashOf } from "../../../platform/secrets.ts";
import type { Rule, Snapshot } from "../netbird/snapshot.ts";

export const KINDS = ["group", "policy", "zone", "record", "domain", "service"] as const;
export type Kind = (typeof KINDS)[number];
export type Body = Record<string, unknown>;

/** Something in Netbird, whoever made it. */
export interface Thing {
  kind: Kind;
  id: string;
  /** What Core would call it, going by its name. */
  key: string;
  path: string;
  /** The request that would make it as it is. */
  body: Body;
  /** What an update must repeat, though it is not Core's to decide. */
  kept?: Body;
}

/** Core's record of something that it made. */
export interface Made {
  key: string;
  /** Null if Netbird's answer never came. */
  netbirdId: string | null;
  fingerprint: string;
  title: string;
  ownerId: string | null;
}

export const keyOf = (kind: Kind, name: string): string => `${kind} ${name}`;
export const kindOf = (key: string): Kind => key.slice(0, key.indexOf(" ")) as Kind;

/** Records and domains have no names of their own. */
export const recordName = (zoneName: string, address: string): string => `${zoneName} at ${address}`;
export const domainName = (domain: string, cluster = ""): string => `${domain} via ${cluster}`;

export const PATHS = {
  group: "/groups",
  policy: "/policies",
  zone: "/dns/zones",
  domain: "/reverse-proxies/domains",
  service: "/reverse-proxies/services",
};

/** No list's order means anything here, and null is as good as nothing. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).sort().join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  const fields = Object.entries(value).filter(([, inner]) => (inner ?? null) !== null);
  return `{${fields
    .map(([name, inner]) => `${name}:${canonical(inner)}`)
    .sort()
    .join()}}`;
}

export const fingerprintOf = (body: Body): string => hashOf(canonical(body));

export const differingFields = (one: Body, other: Body): string[] =>
  Object.keys({ ...one, ...other }).filter((field) => canonical(one[field]) !== canonical(other[field]));

const isOn = (method: unknown): boolean =>
  Array.isArray(method) ? method.some(isOn) : (method as { enabled?: unknown } | null)?.enabled === true;

/** Without what is empty, as a request has it. */
const ruleBody = (rule: Rule): Body => ({
  ...rule,
  ports: rule.ports.length > 0 ? rule.ports : undefined,
  port_ranges: rule.port_ranges.length > 0 ? rule.port_ranges : undefined,
  authorized_groups:
    Object.keys(rule.authorized_groups ?? {}).length > 0 ? rule.authorized_groups : undefined,
});

function thingsIn({ groups, policies, zones, domains, services }: Snapshot): Thing[] {
  const thing = (kind: keyof typeof PATHS, id: string, name: string, body: Body): Thing => ({
    ...{ kind, id, body },
    key: keyOf(kind, name),
    path: `${PATHS[kind]}/${id}`,
  });
  return [
    ...groups.map(({ id, name, peers, resources }) => ({
      ...thing("group", id, name, { name }),
      kept: { peers, resources },
    })),
    ...policies.map(({ id, ...body }) =>
      thing("policy", id, body.name, { ...body, rules: body.rules.map(ruleBody) }),
    ),
    ...(zones ?? []).flatMap(({ id, records, ...zone }): Thing[] => [
      thing("zone", id, zone.name, zone),
      ...records.map(({ id: recordId, ...body }) => ({
        ...{ kind: "record" as const, id: recordId, body },
        key: keyOf("record", recordName(zone.name, body.content)),
        path: `${PATHS.zone}/${id}/records/${recordId}`,
      })),
    ]),
    ...(domains ?? [])
      .filter(({ type }) => type === "custom")
      .map(({ id, domain, target_cluster }) =>
        thing("domain", id, domainName(domain, target_cluster), { domain, target_cluster }),
      ),
    ...(services ?? []).map(({ id, name, domain, enabled, pass_host_header, targets, auth }) =>
      thing("service", id, name, {
        ...{ name, domain, enabled, pass_host_header, targets },
        auth: Object.fromEntries(Object.entries(auth).filter(([, method]) => isOn(method))),
      }),
    ),
  ];
}

export interface Ledger {
  made: Map<string, Made>;
  things: Thing[];
  /** Core's own thing of this key, if Netbird has it. */
  find: (key: string) => Thing | undefined;
}

export function ledgerOf(snapshot: Snapshot, records: Made[]): Ledger {
  const things = thingsIn(snapshot);
  const made = new Map(records.map((each) => [each.key, each]));
  const byId = new Map(things.map((thing) => [`${thing.kind} ${thing.id}`, thing]));
  const byKey = new Map(things.toReversed().map((thing) => [thing.key, thing]));
  return {
    made,
    things,
    find(key) {
      const id = made.get(key)?.netbirdId;
      // The mark finds a thing whose answer was lost, or that a restored database has no record of. A domain has no
      // mark, so it is Core's only if Core was just asking for it.
      const isKnownByName = kindOf(key) !== "domain" || id === null;
      return byId.get(`${kindOf(key)} ${id ?? ""}`) ?? (isKnownByName ? byKey.get(key) : undefined);
    },
  };
}
