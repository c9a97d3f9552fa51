import { randomBytes, randomUUID } from "node:crypto";
import { requests } from "./requests.ts";

export function refuse(status, message) {
  throw Object.assign(new Error(message), { status });
}

const KINDS = ["accounts", "groups", "peers", "keys", "policies", "zones", "records", "domains", "services"];
const isUnder = (name, parent) => name === parent || name.endsWith(`.${parent}`);

/** One Netbird account, as it is when new: with the group All and the policy Default. */
export function createAccount({ clusters, cnames }) {
  const state = Object.fromEntries(KINDS.map((kind) => [kind, new Map()]));
  const all = (kind) => [...state[kind].values()];
  const get = (kind, id) => state[kind].get(id) ?? refuse(404, `no such ${kind}: ${id}`);
  const need = (kind, ids = []) =>
    ids.forEach((id) => state[kind].has(id) || refuse(422, `unknown id ${id}`));
  const unique = (kind, field, thing) =>
    all(kind).some((other) => other.id !== thing.id && other[field] === thing[field]) &&
    refuse(409, `${field} ${thing[field]} is taken`);

  function add(kind, fields) {
    const thing = { id: randomBytes(10).toString("hex"), ...fields };
    state[kind].set(thing.id, thing);
    return thing;
  }

  const pointsAtCluster = (each) => cnames.get(`validation.${each.domain}`) === each.target_cluster;

  /** Each refuses a thing that does not fit the rest, and may return fields that the server adds. */
  const checks = {
    accounts: () => undefined,
    groups(group, before) {
      if (before?.name === "All") refuse(422, "the group All cannot be changed");
      unique("groups", "name", group);
      need("peers", group.peers);
      return { issued: before?.issued ?? "api" };
    },
    keys({ auto_groups, expires_in }) {
      need("groups", auto_groups);
      if (auto_groups.includes(everyone.id)) refuse(422, "a key cannot give the group All");
      const expires = new Date(Date.now() + expires_in * 1000).toISOString();
      return { key: randomUUID().toUpperCase(), expires, used_times: 0, revoked: false };
    },
    policies: ({ rules }) =>
      rules.forEach((rule) => need("groups", [...(rule.sources ?? []), ...(rule.destinations ?? [])])),
    zones(zone, before) {
      if (before && before.domain !== zone.domain) refuse(422, "a zone keeps its domain");
      unique("zones", "domain", zone);
      need("groups", zone.distribution_groups);
    },
    records(record) {
      if (!isUnder(record.name, get("zones", record.zoneId).domain))
        refuse(422, "the name is outside the zone");
      const same = ({ id, name, content }) =>
        id !== record.id && name === record.name && content === record.content;
      if (all("records").some(same)) refuse(409, "the zone has this record");
    },
    domains(domain) {
      if (!clusters.includes(domain.target_cluster)) refuse(500, "that cluster is not connected");
      unique("domains", "domain", domain);
      return { type: "custom", validated: pointsAtCluster(domain) };
    },
    services(service) {
      const own = all("domains").filter(({ domain }) => isUnder(service.domain, domain));
      if (
        !clusters.some((cluster) => isUnder(service.domain, cluster)) &&
        !own.some((each) => each.validated)
      )
        refuse(412, "no cluster or validated domain covers this name");
      unique("services", "domain", service);
      need(
        "peers",
        service.targets.map(({ target_id }) => target_id),
      );
      return { meta: { created_at: new Date().toISOString(), status: "active" } };
    },
  };

  const removals = {
    groups({ id, name }) {
      const users = [
        ...all("policies").flatMap(({ rules }) => rules.flatMap((rule) => [rule.sources, rule.destinations])),
        ...all("keys").map((key) => key.auto_groups),
        ...all("zones").map((zone) => zone.distribution_groups),
      ];
      if (name === "All" || users.some((ids) => ids?.includes(id)))
        refuse(400, `the group ${name} is in use`);
    },
    peers({ id }) {
      if (all("services").some(({ targets }) => targets.some(({ target_id }) => target_id === id)))
        refuse(412, "a service uses this peer");
      for (const group of all("groups")) group.peers = group.peers.filter((other) => other !== id);
    },
    zones: ({ id }) => all("records").forEach((each) => each.zoneId === id && state.records.delete(each.id)),
    domains({ domain }) {
      if (all("services").some((service) => isUnder(service.domain, domain)))
        refuse(412, "a service uses this domain");
    },
  };

  function save(kind, body, { id, zoneId } = {}) {
    const before = id && get(kind, id);
    const { data, error } = requests[kind].safeParse(body);
    if (error) refuse(422, `${error.issues[0].path.join(".")}: ${error.issues[0].message}`);
    const thing = { ...data, ...(zoneId && { zoneId }), ...(id && { id }) };
    return add(kind, { ...thing, ...checks[kind](thing, before) });
  }

  let [addresses, latestMs] = [0, 0];

  function addPeer(name, groupIds, userId = "") {
    const now = new Date((latestMs = Math.max(Date.now(), latestMs + 1))).toISOString();
    addresses++;
    const ip = `100.64.${Math.floor(addresses / 250)}.${(addresses % 250) + 1}`;
    const peer = add("peers", {
      name,
      ip,
      user_id: userId,
      connected: true,
      created_at: now,
      last_seen: now,
    });
    for (const id of [everyone.id, ...groupIds]) get("groups", id).peers.push(peer.id);
    return peer;
  }

  const settings = {
    ...{
      peer_login_expiration_enabled: true,
      peer_login_expiration: 86_400,
      regular_users_view_blocked: true,
    },
    ...{ peer_inactivity_expiration_enabled: false, peer_inactivity_expiration: 600 },
    ...{ peer_expose_enabled: false, peer_expose_groups: [], dns_domain: "netbird.selfhosted" },
    ...{ lazy_connection_enabled: false, jwt_groups_enabled: false, groups_propagation_enabled: true },
  };
  add("accounts", { settings });
  const everyone = add("groups", { name: "All", issued: "api", peers: [], resources: [] });
  const both = { sources: [everyone.id], destinations: [everyone.id] };
  const open = {
    name: "Default",
    enabled: true,
    action: "accept",
    bidirectional: true,
    protocol: "all",
    ...both,
  };
  save("policies", { name: "Default", enabled: true, rules: [open] });

  return {
    ...{ state, all, get, add, save, addPeer },
    remove(kind, id) {
      const thing = get(kind, id);
      removals[kind]?.(thing);
      state[kind].delete(id);
    },
    validate(id) {
      const domain = state.domains.get(id);
      if (domain) domain.validated ||= pointsAtCluster(domain);
    },
  };
}

export const isUsable = (key) =>
  !key.revoked && Date.parse(key.expires) > Date.now() && (key.type === "reusable" || key.used_times === 0);
