export const SETUP_KEY = "5C0FFEE5-0000-4000-8000-00000000CAFE";
export const peer = (address) => ({ isConnected: true, address, lastSeenAt: null });

/** Has a `standInCore` offer a mesh, with answers that are as simple as they can be. */
export function offerMesh(core, changes = {}) {
  const outside = { isJoined: false, isConnected: false, address: null, lastSeenAt: null };
  const mesh = {
    ...{ state: "ready", detail: null, managementUrl: "https://mesh.example", ownDomain: null },
    ...{ boxName: "the-anchor.felt.internal", coreName: "127.0.0.1", displays: [] },
    ...{ url: "https://the-anchor.venues.example", isPublished: false, box: { ...outside, port: 8080 } },
    ...changes,
  };
  const asked = [];
  const target = "proxy.venues.example";
  const domainOf = (name) => ({
    ...{ name, cnameTarget: target, records: [{ name, target, isFound: false }], state: "waiting" },
    ...{ detail: `${name} does not point to ${target} yet.`, checkedAt: null },
  });
  Object.assign(core.answers, {
    "mesh/keys"(body) {
      asked.push(body);
      const name = body.kind === "box" ? "the-anchor" : "the-anchor-display";
      const code = ["feltmesh1", body.kind, name, SETUP_KEY, mesh.managementUrl].join();
      return { code, expiresAt: "2069-12-31T20:00:00.000Z" };
    },
    "mesh/box": ({ port }) =>
      Object.assign(
        mesh,
        port
          ? { box: { ...mesh.box, port } }
          : { state: "ready", isPublished: false, box: { ...mesh.box, ...outside } },
      ),
    "mesh/domain": ({ name }) => Object.assign(mesh, { ownDomain: name && domainOf(name) }),
    "mesh/domain/check": () => mesh,
  });
  core.deliver("mesh", "mesh", mesh);

  return {
    mesh,
    /** The body of each request for a code. */
    asked,
    joinBox(address) {
      const box = { ...mesh.box, isJoined: true, ...peer(address) };
      Object.assign(mesh, { state: "joined", isPublished: true, box });
    },
    joinDisplay(name, state) {
      const id = `peer${mesh.displays.length}`;
      mesh.displays.push({ id, name, ...state });
      core.answers[`mesh/displays/${id}`] = () =>
        Object.assign(mesh, { displays: mesh.displays.filter((each) => each.id !== id) });
      return id;
    },
  };
}
