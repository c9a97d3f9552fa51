import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { caddy } from "../../scripts/lib/caddy.js";
import { ADMIN_PIN } from "../support/api.ts";
import { scratchFolder } from "../support/venue.ts";
import { expectProblem, openSocket, send } from "../support/wire.ts";
import { coreOn } from "./core.ts";
import { leafOn, soon } from "./felt.ts";
import { openLan } from "./namespaces.ts";

const SERVER = "203.0.113.10";
const SHIPPED = "deploy/caddy/Caddyfile";

/** The shipped file as it is. Only its certificates differ: Caddy's own authority signs them, and nothing is made to trust it. */
async function caddyOn(host, file) {
  const HOME = scratchFolder();
  const options = "{\n\tadmin off\n\tlocal_certs\n\tskip_install_trust\n}";
  writeFileSync(join(HOME, "Caddyfile"), `${options}\nimport ${resolve(file)}\n`);
  const { output } = host.start([caddy, "run", "--config", join(HOME, "Caddyfile")], {
    env: { PATH: process.env.PATH, HOME },
  });
  await soon(() => expect(output.text).toContain("certificate obtained successfully"));
  return readFileSync(join(HOME, ".local/share/caddy/pki/authorities/local/root.crt"));
}

/** A browser on a host of its own, which checks the certificate. */
async function visitor(lan, address, { host, ca }) {
  const url = `https://${await (await lan.addHost(address)).doorTo(SERVER, 443)}`;
  const headers = { host, origin: `https://${host}` };
  const call = (route, request = {}) =>
    send(url, route, { ...request, ca, headers: { ...headers, ...request.headers } });
  await soon(() => call("GET /openapi.json"));
  return { call, listen: (query) => openSocket(url, query, { ca, headers, servername: host }) };
}

async function venueBehindCaddy() {
  const lan = await openLan();
  const box = await lan.addHost(SERVER, { isApart: true });
  // The settings that the file's own comment asks for.
  const settings = [...readFileSync(SHIPPED, "utf8").matchAll(/^# +(\w+)=(\S+)$/gm)];
  const [leaf, ca] = await Promise.all([
    leafOn(box, Object.fromEntries(settings.map(([, name, value]) => [name, value]))),
    caddyOn(box, SHIPPED),
  ]);
  const site = { host: "poker.example.com", ca };
  const [ann, bo] = await Promise.all([21, 22].map((last) => visitor(lan, `203.0.113.${last}`, site)));
  return { leaf, ann, bo };
}

test("Caddy carries HTTPS and WebSockets to a Leaf, and each visitor answers for their own address", async () => {
  const { leaf, ann, bo } = await venueBehindCaddy();
  expect((await ann.call("GET /play/address")).json.url).toBe("https://poker.example.com/play");
  const live = await bo.listen("topic=venue");
  const renamed = await ann.call("PATCH /venue", { token: leaf.api.token, json: { name: "The Anchor" } });
  expect(renamed.status).toBe(200);
  await soon(() => expect(live.views().at(-1).data.name).toBe("The Anchor"));

  const forged = (last) => ({ "x-forwarded-for": `192.168.1.${last}`, "x-real-ip": `192.168.1.${last}` });
  const leftFor = async ({ call }, headers) =>
    Number((await call("GET /venue", { headers })).headers["x-ratelimit-remaining"]);
  const flood = Array.from({ length: 60 }, (_, at) => leftFor(ann, forged(at)));
  await flood[30];
  const [ofBo, ...ofAnn] = await Promise.all([leftFor(bo), ...flood]);
  // Of 5,000 a second. Bo has made three requests in all.
  expect(ofBo).toBeGreaterThanOrEqual(4997);
  expect(Math.min(...ofAnn)).toBeLessThan(4997);

  const passphrase = "a long walk by the harbour";
  await leaf.api.call("POST /auth/passphrase", { body: { pin: ADMIN_PIN, passphrase } });
  const logIn = (who, json, headers) =>
    who.call("POST /auth/login", { headers, json: { operator: "Admin", pin: ADMIN_PIN, ...json } });
  for (const headers of [{}, forged(1)])
    expectProblem(await logIn(bo, {}, headers), 401, "passphrase_required");
  for (let at = 0; at < 5; at++)
    expect((await logIn(ann, { pin: "0000", passphrase }, forged(at))).status).toBe(401);
  expect((await logIn(ann, { passphrase }, forged(99))).status).toBe(429);
  expect((await logIn(bo, { passphrase })).status).toBe(200);
});

test("Core's own Caddyfile serves its pages", async () => {
  const lan = await openLan();
  const server = await lan.addHost(SERVER, { isApart: true });
  const [{ admin }, ca] = await Promise.all([
    coreOn(server, { CORE_URL: "https://core.example.com", FELT_TRUST_PROXY: "127.0.0.1" }),
    caddyOn(server, "deploy/core/Caddyfile"),
  ]);
  const { call } = await visitor(lan, "203.0.113.21", { host: "core.example.com", ca });
  const added = await call("POST /admin/venues", { token: admin.token, json: { name: "The Anchor" } });
  expect([added.status, added.json.name]).toEqual([201, "The Anchor"]);

  const hosted = await server.run(
    caddy,
    "adapt",
    "--adapter=caddyfile",
    "--config=deploy/core/Caddyfile.hosted",
  );
  expect(hosted).toContain('"upstreams":[{"dial":"127.0.0.1:8102"},{"dial":"127.0.0.1:8103"}]');
});
