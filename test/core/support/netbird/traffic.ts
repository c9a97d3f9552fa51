/** What an account's policies, zones and services would do with traffic. Nothing is sent. */
export function trafficOf({ all, state }) {
  const isIn = (peer, groupIds = []) => groupIds.some((id) => state.groups.get(id)?.peers.includes(peer.id));

  function covers({ protocol, ports = [], port_ranges: ranges = [] }, port) {
    if (protocol === "netbird-ssh") return port === 22;
    if (!["all", "tcp"].includes(protocol)) return false;
    if (ports.length + ranges.length === 0) return true;
    return ports.includes(String(port)) || ranges.some(({ start, end }) => start <= port && port <= end);
  }

  const leads = (rule, from, to) =>
    (isIn(from, rule.sources) || rule.sourceResource?.id === from.id) &&
    (isIn(to, rule.destinations) || rule.destinationResource?.id === to.id);

  return {
    /** Whether one peer may open a TCP connection to another. */
    reaches(from, to, port) {
      if (!state.peers.has(from.id) || !state.peers.has(to.id)) return false;
      const rules = all("policies")
        .flatMap((policy) => (policy.enabled ? policy.rules : []))
        .filter((rule) => rule.enabled && covers(rule, port))
        .filter((rule) => leads(rule, from, to) || (rule.bidirectional && leads(rule, to, from)));
      return rules.length > 0 && rules.every(({ action }) => action === "accept");
    },
    /** Each name that a peer is told, with its addresses. */
    namesFor(peer) {
      const zones = all("zones").filter((zone) => zone.enabled && isIn(peer, zone.distribution_groups));
      const names = {};
      for (const { zoneId, name, content } of all("records"))
        if (zones.some(({ id }) => id === zoneId)) (names[name] ??= []).push(content);
      return names;
    },
    /** Each public name, with the address and port that the proxy forwards it to. */
    published: () =>
      Object.fromEntries(
        all("services")
          .filter(({ enabled }) => enabled)
          .map(({ domain, targets: [{ target_id, port }] }) => [
            domain,
            `${state.peers.get(target_id).ip}:${port}`,
          ]),
      ),
  };
}
