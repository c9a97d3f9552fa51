import { isUsable } from "./account.ts";

/** The server is written in Go, whose empty lists come out as null. */
const orNull = (list) => (list?.length > 0 ? list : null);

/** Turns stored things of one kind into what the API answers. */
export function repliesOf({ all, get }, kind, things) {
  const brief = (id) => ({ id, name: get("groups", id).name, peers_count: 0, resources_count: 0 });
  const groupsOf = new Map();
  if (kind === "peers")
    for (const { id, peers } of all("groups"))
      for (const peerId of peers) groupsOf.set(peerId, [...(groupsOf.get(peerId) ?? []), brief(id)]);
  const record = ({ zoneId, ...fields }) => fields;

  const shapes = {
    groups: (group) => ({
      ...{ ...group, peers_count: group.peers.length, resources_count: group.resources.length },
      peers: orNull(group.peers.map((id) => ({ id, name: get("peers", id).name }))),
      resources: orNull(group.resources),
    }),
    peers: (peer) => ({ ...peer, hostname: peer.name, groups: groupsOf.get(peer.id) }),
    keys: ({ expires_in, ...key }) => ({ ...key, key: `${key.key.slice(0, 5)}****`, valid: isUsable(key) }),
    policies: (policy) => ({
      ...policy,
      source_posture_checks: orNull(policy.source_posture_checks),
      rules: policy.rules.map((rule) => ({
        ...{ ...rule, id: policy.id, description: rule.description ?? "" },
        sources: orNull(rule.sources?.map(brief)),
        destinations: orNull(rule.destinations?.map(brief)),
      })),
    }),
    zones: (zone) => ({
      ...zone,
      records: all("records")
        .filter(({ zoneId }) => zoneId === zone.id)
        .map(record),
    }),
    records: record,
    services: (service) => ({
      ...service,
      auth: { password_auth: { enabled: false, password: "" }, ...service.auth },
      targets: service.targets.map((target) => ({ ...target, host: get("peers", target.target_id).ip })),
    }),
  };
  return things.map(shapes[kind] ?? ((thing) => thing));
}
