import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { ADMIN_PIN } from "../support/api.ts";
import { serveFelt } from "../support/process.ts";
import { scratchFolder } from "../support/venue.ts";
import { startAvahi } from "./avahi.ts";
import { openLan } from "./namespaces.ts";

const [BOX, MOVED, OTHER, PHONE] = [20, 77, 30, 50].map((last) => `192.168.7.${last}`);
const soon = (check) => vi.waitFor(check, { timeout: 40_000, interval: 200 });

async function room() {
  const lan = await openLan();
  const phone = await lan.addHost(PHONE);
  return { lan, phone, avahi: await startAvahi(phone, "phone") };
}

/** As the package runs it. `call` is the box's own browser, logged in. */
async function feltOn(host, env = {}) {
  const settings = {
    DATA_DIR: scratchFolder(),
    ADDR: ":80",
    HTTPS_ADDR: ":443",
    FELT_NAME: undefined,
    ...env,
  };
  const felt = await serveFelt(settings, ["serve"], { under: host.under });
  onTestFinished(() => felt.kill());
  const headers = { "content-type": "application/json" };
  async function call(route, body) {
    const [method, path] = route.split(" ");
    const reply = await host.fetch(`http://127.0.0.1/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return JSON.parse(reply.body);
  }
  const { token } = await call("POST /auth/login", { operator: "Admin", pin: ADMIN_PIN });
  headers.authorization = `Bearer ${token}`;
  return { ...felt, call, says: (words) => soon(() => expect(felt.output.stdout).toContain(words)) };
}

test("a phone finds felt.local and both services, which follow the venue's name and leave with Felt", async () => {
  const { lan, avahi } = await room();
  const felt = await feltOn(await lan.addHost(BOX));
  expect(felt.url).toBe(`http://${BOX}`);
  await felt.says("Felt is also at http://felt.local\n");
  expect(await avahi.resolve("felt.local")).toBe(BOX);
  const here = { host: "felt.local", address: BOX, port: 80 };
  await soon(async () => expect(await avahi.browse("_http._tcp")).toEqual([{ ...here, txt: '"path=/"' }]));

  const { id } = await felt.call("PATCH /venue", { name: "St. Anne's" });
  const txt = `"name=St. Anne's" "id=${id}"`;
  await soon(async () => expect(await avahi.browse("_felt._tcp")).toEqual([{ ...here, txt }]));

  // Longer than a record may be.
  await felt.call("PATCH /venue", { name: "牌".repeat(80) });
  await soon(async () =>
    expect(await avahi.browse("_felt._tcp")).toEqual([{ ...here, txt: expect.not.stringContaining("Anne") }]),
  );
  expect(await felt.call("GET /network")).toMatchObject({
    nameUrl: "http://felt.local",
    takenName: null,
    faults: [],
  });

  expect(await felt.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
  await soon(async () => expect(await avahi.browse("_felt._tcp")).toEqual([]));
});

test("the name, the QR code and the certificate follow a network that comes late, and a new address", async () => {
  const { lan, phone, avahi } = await room();
  const box = await lan.addHost(null);
  const felt = await feltOn(box);
  await felt.says("on no network");
  await felt.call("PATCH /https", { mode: "own" });
  const folder = scratchFolder();
  await box.run("curl", "-so", join(folder, "der"), "http://127.0.0.1/api/v1/https/authority/felt.crt");
  await box.run("openssl", "x509", "-inform", "DER", "-in", join(folder, "der"), "-out", join(folder, "ca"));

  for (const address of [BOX, MOVED]) {
    box.setAddress(address);
    await felt.says(`Felt is now at http://${address}\n`);
    await soon(async () => expect(await avahi.resolve("felt.local")).toBe(address));
    expect((await felt.call("GET /play/address")).url).toBe(`http://${address}/play`);
    for (const host of [address, "felt.local"]) {
      const curl = [
        "curl",
        "-sS",
        "--noproxy",
        "*",
        "--cacert",
        join(folder, "ca"),
        "--resolve",
        `felt.local:443:${address}`,
      ];
      const reply = await phone.run(...curl, `https://${host}/api/v1/play/address`);
      expect(JSON.parse(reply).url).toBe(`http://${address}/play`);
    }
  }
  expect((await felt.call("GET /network")).faults).toEqual([]);
});

test("a second Felt takes the next name, and says so", async () => {
  const { lan, avahi } = await room();
  const first = await feltOn(await lan.addHost(BOX));
  await first.says("http://felt.local");
  const second = await feltOn(await lan.addHost(OTHER));
  await second.says("http://felt-2.local");
  expect(await second.call("GET /network")).toMatchObject({
    nameUrl: "http://felt-2.local",
    takenName: "felt.local",
  });
  expect([await avahi.resolve("felt.local"), await avahi.resolve("felt-2.local")]).toEqual([BOX, OTHER]);
  expect((await avahi.browse("_felt._tcp")).map(({ host }) => host)).toEqual(["felt.local", "felt-2.local"]);
});

test.each(["raspberrypi", "felt"])("it shares the box with an Avahi that calls it %s", async (hostName) => {
  const { lan, avahi } = await room();
  const box = await lan.addHost(BOX);
  const own = await startAvahi(box, hostName);
  const felt = await feltOn(box);
  await felt.says("Felt is also at http://felt.local\n");
  for (const name of ["felt", hostName]) expect(await avahi.resolve(`${name}.local`)).toBe(BOX);
  for (const each of [avahi, own])
    expect(await each.browse("_felt._tcp")).toMatchObject([{ address: BOX, port: 80 }]);
  expect(own.output.text).not.toMatch(/conflict/i);
});

test("an announcer whose name is taken announces no other, however long Felt takes to hear of it", async () => {
  const { lan, avahi } = await room();
  const box = await lan.addHost(BOX);
  await startAvahi(await lan.addHost(OTHER), "felt");
  const links = [{ name: "eth0", address: BOX }];
  const workerData = { host: "felt", links, port: 80, venue: { id: "one", name: "The Anchor" } };
  const script = `new worker_threads.Worker("./dist/cli/announcer.js", { workerData: ${JSON.stringify(workerData)} })
    .on("message", console.log)`;
  const { output } = box.start([process.execPath, "-e", script]);
  await soon(() => expect(output.text).toContain("taken"));
  expect(await avahi.browse("_felt._tcp")).toEqual([]);
  expect(output.text).toBe("taken\n");
});

test("FELT_NAME chooses the name, and with it off or on loopback nothing is announced", async () => {
  const { lan, avahi } = await room();
  await feltOn(await lan.addHost(BOX), { FELT_NAME: "off" });
  await feltOn(await lan.addHost(MOVED), { ADDR: "127.0.0.1:80" });
  await (await feltOn(await lan.addHost(OTHER), { FELT_NAME: "Anchor.local" })).says("http://anchor.local");
  expect(await avahi.browse("_felt._tcp")).toMatchObject([{ host: "anchor.local", address: OTHER }]);
});

test("a port that another program keeps to itself is a fault, which mends when it lets go", async () => {
  const { lan, avahi } = await room();
  const box = await lan.addHost(BOX);
  const squatter = box.start([
    process.execPath,
    "-e",
    "dgram.createSocket('udp4').bind(5353, () => console.log('bound'))",
  ]);
  await soon(() => expect(squatter.output.text).toContain("bound"));
  const felt = await feltOn(box);
  await felt.says("cannot announce felt.local: it could not open UDP port 5353.");
  expect(await felt.call("GET /network")).toMatchObject({
    nameUrl: null,
    faults: [expect.stringContaining("5353")],
  });

  await squatter.stop();
  await felt.says("http://felt.local");
  expect([await avahi.resolve("felt.local"), (await felt.call("GET /network")).faults]).toEqual([BOX, []]);
});
