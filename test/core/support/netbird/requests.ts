// The fields, kinds and ranges that Netbird's API description gives for each request. Any other field is refused.
import { z } from "zod";

const [text, ids] = [z.string().min(1), z.array(z.string())];
const domain = z.string().regex(/^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z\d-]+$/);
const port = z.int().min(1).max(65_535);
const resource = z.strictObject({ id: text, type: z.enum(["host", "subnet", "domain", "peer"]) });

const rule = z
  .strictObject({
    id: text.optional(),
    name: text,
    description: z.string().optional(),
    enabled: z.boolean(),
    action: z.enum(["accept", "drop"]),
    bidirectional: z.boolean(),
    protocol: z.enum(["all", "tcp", "udp", "icmp", "netbird-ssh"]),
    ports: z.array(z.string().refine((each) => port.safeParse(Number(each)).success)).optional(),
    port_ranges: z.array(z.strictObject({ start: port, end: port })).optional(),
    authorized_groups: z.record(z.string(), ids).optional(),
    sources: ids.optional(),
    sourceResource: resource.optional(),
    destinations: ids.optional(),
    destinationResource: resource.optional(),
  })
  .refine((each) => !each.sources !== !each.sourceResource, "give sources or a source resource")
  .refine((each) => !each.destinations !== !each.destinationResource, "give destinations or a resource")
  .refine((each) => !(each.ports?.length && each.port_ranges?.length), "give ports or ranges")
  .refine((each) => !(["all", "icmp"].includes(each.protocol) && each.ports?.length), "no ports here")
  .refine(
    ({ authorized_groups: users, sources = [] }) => !users || sources.every((id) => id in users),
    "each source group needs its local users",
  );

export const requests = {
  accounts: z.strictObject({
    settings: z.looseObject({
      peer_login_expiration_enabled: z.boolean(),
      peer_login_expiration: z.int(),
      peer_inactivity_expiration_enabled: z.boolean(),
      peer_inactivity_expiration: z.int(),
      regular_users_view_blocked: z.boolean(),
      peer_expose_enabled: z.boolean(),
      peer_expose_groups: ids,
    }),
  }),
  groups: z.strictObject({ name: text, peers: ids.default([]), resources: z.array(resource).default([]) }),
  keys: z.strictObject({
    name: text,
    type: z.enum(["one-off", "reusable"]),
    expires_in: z.int().min(86_400).max(31_536_000),
    auto_groups: ids,
    usage_limit: z.int().min(0),
    ephemeral: z.boolean().default(false),
    allow_extra_dns_labels: z.boolean().default(false),
  }),
  policies: z.strictObject({
    name: text,
    description: z.string().default(""),
    enabled: z.boolean(),
    source_posture_checks: ids.default([]),
    rules: z.array(rule).min(1),
  }),
  zones: z.strictObject({
    name: text.max(255),
    domain,
    enabled: z.boolean().default(true),
    enable_search_domain: z.boolean(),
    distribution_groups: ids.min(1),
  }),
  records: z
    .strictObject({ name: domain, type: z.enum(["A", "AAAA", "CNAME"]), content: text, ttl: z.int().min(0) })
    .refine(
      ({ type, content }) => type !== "A" || z.ipv4().safeParse(content).success,
      "not an IPv4 address",
    ),
  domains: z.strictObject({ domain, target_cluster: text }),
  services: z.strictObject({
    name: text.max(255),
    domain,
    mode: z.enum(["http", "tcp", "udp", "tls"]).default("http"),
    enabled: z.boolean(),
    pass_host_header: z.boolean().optional(),
    rewrite_redirects: z.boolean().optional(),
    auth: z.record(z.string(), z.looseObject({ enabled: z.boolean() })).default({}),
    targets: z
      .array(
        z.strictObject({
          target_id: text,
          target_type: z.enum(["peer", "resource", "host", "subnet"]),
          protocol: z.enum(["http", "https"]),
          path: z.string().optional(),
          host: z.string().optional(),
          port,
          enabled: z.boolean(),
        }),
      )
      .min(1),
  }),
};
