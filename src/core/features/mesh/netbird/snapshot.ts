import * as z from "zod";
import { NetbirdError, type Netbird } from "./client.ts";

/** Netbird writes an empty list as null, or leaves it out. */
const listOf = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

/** Ids go into paths. */
export const idSchema = z.string().regex(/^[\w-]+$/);

const named = z.object({ id: idSchema, name: z.string() });
const ids = listOf(z.object({ id: z.string() }).transform(({ id }) => id));
const resource = z.object({ id: z.string(), type: z.string() });
const instant = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString());

const accountSchema = z.object({
  id: idSchema,
  // Written back whole, since Netbird resets what is left out.
  settings: z.looseObject({
    lazy_connection_enabled: z.boolean().optional(),
    jwt_groups_enabled: z.boolean().optional(),
  }),
});

const groupSchema = named.extend({ issued: z.string().optional(), peers: ids, resources: listOf(resource) });

const peerSchema = named.extend({
  ip: z.string(),
  connected: z.boolean(),
  user_id: z.string().nullish(),
  created_at: instant,
  last_seen: instant,
  groups: ids,
});

const keySchema = named.extend({ valid: z.boolean(), auto_groups: listOf(z.string()) });

const ruleSchema = z.object({
  name: z.string(),
  enabled: z.boolean(),
  action: z.string(),
  bidirectional: z.boolean(),
  protocol: z.string(),
  ports: listOf(z.string()),
  port_ranges: listOf(z.object({ start: z.int(), end: z.int() })),
  sources: ids,
  destinations: ids,
  sourceResource: resource.nullish(),
  destinationResource: resource.nullish(),
  authorized_groups: z.record(z.string(), listOf(z.string())).nullish(),
});

const policySchema = named.extend({
  enabled: z.boolean(),
  source_posture_checks: listOf(z.string()),
  rules: listOf(ruleSchema),
});

const zoneSchema = named.extend({
  domain: z.string(),
  enabled: z.boolean(),
  enable_search_domain: z.boolean(),
  distribution_groups: listOf(z.string()),
  records: listOf(named.extend({ type: z.string(), content: z.string(), ttl: z.int() })),
});

const domainSchema = z.object({
  /** Empty for a cluster's own. */
  id: idSchema.or(z.literal("")),
  domain: z.string(),
  validated: z.boolean(),
  type: z.string(),
  target_cluster: z.string().optional(),
});

const serviceSchema = named.extend({
  domain: z.string().optional(),
  enabled: z.boolean(),
  pass_host_header: z.boolean().default(false),
  targets: listOf(
    z.object({
      target_id: z.string(),
      target_type: z.string(),
      protocol: z.string(),
      port: z.int(),
      enabled: z.boolean(),
    }),
  ),
  auth: z.record(z.string(), z.unknown()),
  meta: z.object({ status: z.string() }),
});

export type Peer = z.output<typeof peerSchema>;
export type Rule = z.output<typeof ruleSchema>;

/** All that Core needs to know of Netbird. A list is null where this Netbird lacks the feature. */
export interface Snapshot {
  account: z.output<typeof accountSchema>;
  keys: z.output<typeof keySchema>[];
  peers: Peer[];
  groups: z.output<typeof groupSchema>[];
  policies: z.output<typeof policySchema>[];
  zones: z.output<typeof zoneSchema>[] | null;
  domains: z.output<typeof domainSchema>[] | null;
  services: z.output<typeof serviceSchema>[] | null;
}

/** Eight requests, however many venues there are. */
export async function readSnapshot(netbird: Netbird): Promise<Snapshot> {
  // Null is an empty list, but no answer at all must never be taken for one.
  const list = async <Item>(path: string, item: z.ZodType<Item>): Promise<Item[]> =>
    (await netbird.send({ method: "GET", path }, z.array(item).nullable())) ?? [];
  const ifThere = <Item>(path: string, item: z.ZodType<Item>): Promise<Item[] | null> =>
    list(path, item).catch((error: unknown) => {
      if (error instanceof NetbirdError && error.status === 404) return null;
      throw error;
    });

  const [account] = await netbird.send(
    { method: "GET", path: "/accounts" },
    z.tuple([accountSchema], z.unknown()),
  );
  // Keys before peers: one that reads as used then has its peer in the list.
  const keys = await list("/setup-keys", keySchema);
  const [peers, groups, policies, zones, domains, services] = await Promise.all([
    list("/peers", peerSchema),
    list("/groups", groupSchema),
    list("/policies", policySchema),
    ifThere("/dns/zones", zoneSchema),
    ifThere("/reverse-proxies/domains", domainSchema),
    ifThere("/reverse-proxies/services", serviceSchema),
  ]);
  return { account, keys, peers, groups, policies, zones, domains, services };
}
