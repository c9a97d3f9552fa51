// A stand-in for Netbird's management API. It needs no test runner, so browser tests can use it too.
import { randomBytes } from "node:crypto";
import { listen } from "../../../support/http-server.ts";
import { startDns } from "../dns.ts";
import { createAccount, isUsable, refuse } from "./account.ts";
import { repliesOf } from "./replies.ts";
import { trafficOf } from "./traffic.ts";

export const PUBLIC_DOMAIN = "play.example.com";

/** Each path's kind, and what it allows: List, Create, Update and Delete. */
const PATHS = {
  accounts: ["accounts", "LU"],
  groups: ["groups", "LCUD"],
  peers: ["peers", "LD"],
  "setup-keys": ["keys", "LCD"],
  policies: ["policies", "LCUD"],
  "dns/zones": ["zones", "LCUD"],
  "dns/zones/records": ["records", "CUD"],
  "reverse-proxies/domains": ["domains", "LCD"],
  "reverse-proxies/services": ["services", "LCUD"],
};

function parsed(body) {
  try {
    return JSON.parse(body);
  } catch {
    return refuse(400, "the body is not JSON");
  }
}

function serve(account, netbird, { method, path, headers, body }) {
  if (headers.authorization !== `Token ${netbird.token}`) refuse(401, "token invalid");
  const [, domainId] = /^\/api\/reverse-proxies\/domains\/(\w+)\/validate$/.exec(path) ?? [];
  if (domainId && method === "GET") return [202, void account.validate(domainId)];

  const zoneId = /^\/api\/dns\/zones\/(\w+)\/records/.exec(path)?.[1];
  const plain = path.replace(/^\/api\//, "").replace(zoneId ? `${zoneId}/` : "", "");
  const [, base, id] = plain in PATHS ? [plain, plain] : (/^(.*)\/(\w+)$/.exec(plain) ?? []);
  const [kind, allowed = ""] = PATHS[base] ?? [];
  const action = (id ? { PUT: "U", DELETE: "D" } : { GET: "L", POST: "C" })[method];
  if (!allowed.includes(action) || netbird.lacks.includes(kind)) refuse(404, "no such route");

  if (action === "L") {
    const free = netbird.clusters.map((domain) => ({ id: "", domain, type: "free", validated: true }));
    return [200, [...(kind === "domains" ? free : []), ...repliesOf(account, kind, account.all(kind))]];
  }
  if (action === "D") {
    account.remove(kind, id);
    return kind === "domains" ? [204] : [200, {}];
  }
  const thing = account.save(kind, parsed(body), { id, zoneId });
  return [200, { ...repliesOf(account, kind, [thing])[0], ...(kind === "keys" && { key: thing.key }) }];
}

/** With a DNS server of its own, in which both it and Core look for venues' CNAME records. */
export async function startNetbird() {
  const [dns, clusters] = [await startDns(), [PUBLIC_DOMAIN]];
  const account = createAccount({ clusters, cnames: dns.cnames });
  let isClosed = false;

  const server = await listen((request, response) => {
    const reply = (status, answer) => response.writeHead(status).end(answer && JSON.stringify(answer));
    const isWrite = request.method !== "GET";
    if (isWrite) netbird.writes.push(`${request.method} ${request.path}`);
    const how = netbird.outage ?? (isWrite ? netbird.spoils(request) : null);
    try {
      if (how === "drop") return void response.destroy();
      if (typeof how === "number") refuse(how, "out of order");
      const answer = serve(account, netbird, request);
      if (how === "lose") response.destroy();
      else reply(...answer);
    } catch (error) {
      if (!error.status) throw error;
      if (!how) netbird.refusals.push(`${request.method} ${request.path}: ${error.message}`);
      reply(error.status, { message: error.message, code: error.status });
    }
  });

  const token = `nbp_${randomBytes(18).toString("hex")}`;
  const netbird = {
    ...{ ...account, ...trafficOf(account), url: server.url, requests: server.requests, token, dns },
    /** The domains of the proxies that are connected. */
    clusters,
    /** Kinds that this version does not have. */
    lacks: [],
    writes: [],
    /** Requests that broke a rule. */
    refusals: [],
    /** While set, each request gets this status, or with "drop" no answer. */
    outage: null,
    /** Says what befalls a write: a status, "drop", or "lose", where it is made and only its answer is lost. */
    spoils: () => null,
    spoilWrite(nth, how) {
      const at = netbird.writes.length + nth;
      netbird.spoils = () => (netbird.writes.length === at ? how : null);
    },
    /** For `startCore({ mesh })`. */
    settings: {
      ...{ url: server.url, token, publicDomain: PUBLIC_DOMAIN, dnsServers: [dns.address] },
      ...{ adminGroup: "felt-admins", sshUsers: [] },
    },
    /** For `felt core`. */
    env: {
      ...{ CORE_NETBIRD_URL: server.url, CORE_NETBIRD_TOKEN: token },
      ...{ CORE_MESH_DOMAIN: PUBLIC_DOMAIN, CORE_MESH_DNS: dns.address },
    },
    /** A request to the API, without the network. */
    call: ({ method, path, body }) =>
      serve(account, netbird, {
        method,
        path: `/api${path}`,
        headers: { authorization: `Token ${token}` },
        body: JSON.stringify(body),
      })[1],
    named: (kind, pattern) => account.all(kind).find(({ name }) => pattern.test(name)),
    /** As a machine does with a join code. Returns its peer. */
    join(code) {
      const [, , hostName, secret] = code.split(",");
      const key = account.all("keys").find((each) => each.key === secret);
      if (!key || !isUsable(key)) throw new Error("The setup key is not valid");
      key.used_times++;
      return account.addPeer(hostName, key.auto_groups);
    },
    /** The steps that Core leaves to an admin. Returns that admin's laptop. */
    setUpByHand() {
      netbird.named("policies", /^Default$/).enabled = false;
      account.all("accounts")[0].settings.jwt_groups_enabled = true;
      const group = account.add("groups", { name: "felt-admins", issued: "jwt", peers: [], resources: [] });
      return account.addPeer("laptop", [group.id], "a-user");
    },
    close() {
      if (!isClosed) dns.close();
      isClosed = true;
      server.close();
    },
  };
  return netbird;
}
