import { expect, onTestFinished, test } from "vitest";
import { newKiosk } from "../box/kiosk.ts";
import { newComputer } from "../box/mesh.ts";
import { startNetbird } from "../core/support/netbird/index.ts";
import { join, synced } from "../core/support/process.ts";
import { ADMIN_PIN, buyIn, openTournament } from "../support/api.ts";
import { send } from "../support/wire.ts";
import { coreOn } from "./core.ts";
import { leafOn, soon } from "./felt.ts";
import { openLan } from "./namespaces.ts";
import { connect, tunnelOn, WIREGUARD_PORT } from "./wireguard.ts";

const [CORE, BOX, PI, PROXY] = [10, 20, 50, 60].map((last) => `192.168.7.${last}`);
const LINK_PORT = 8101;

/** Replaces the rules by which a host blocks what comes in from the switch. */
const block = (host, ...rules) =>
  host.run(
    "nft",
    `add table inet test; delete table inet test;
    table inet test { chain input { type filter hook input priority 0; ${rules.map((rule) => `iifname eth0 ${rule};`).join(" ")} }; }`,
  );

/** Core with the stand-in for Netbird's API, and a venue that has enrolled and joined its mesh. */
async function venueOnMesh() {
  const [lan, netbird] = [await openLan(), await startNetbird()];
  onTestFinished(netbird.close);
  netbird.setUpByHand();
  const [server, box] = [
    await lan.addHost(CORE, { isApart: true }),
    await lan.addHost(BOX, { isApart: true }),
  ];
  await server.bringIn(netbird.url);
  const [core, leaf] = await Promise.all([
    coreOn(server, { ...netbird.env, CORE_LINK_ADDR: `:${LINK_PORT}` }),
    leafOn(box),
  ]);
  await join(core.admin, leaf.api, "The Anchor");
  const place = async () => (await leaf.api.call("GET /mesh")).mesh;
  await soon(async () => expect((await place()).state).toBe("ready"));

  /** The command runs for real. What Netbird would then do, the test does. */
  async function joinMachine(host, underlay, { code }, computer, words = "join") {
    const [, , , key, url] = code.split(",");
    computer.tellNetbird({ server: url, keys: [key] });
    expect(computer.run(words, code)).toMatchObject({ code: 0, stderr: "" });
    return tunnelOn(host, underlay, netbird.join(code).ip);
  }
  const codeFor = (kind) => leaf.api.call("POST /mesh/codes", { body: { kind } });
  const coreCode = await core.admin.call("POST /admin/mesh/keys");
  const ofCore = await joinMachine(
    server,
    CORE,
    coreCode,
    newComputer({ host: server, units: ["felt-core"] }),
  );
  await box.learnName((await place()).coreName, ofCore.address);
  const ofBox = await joinMachine(
    box,
    BOX,
    await codeFor("box"),
    newComputer({ host: box, units: ["felt"] }),
  );
  await connect(ofCore, ofBox);
  await soon(async () => expect(await place()).toMatchObject({ isHere: true, isSyncOverMesh: true }));
  return { lan, server, box, core, leaf, place, ofCore, ofBox, codeFor, joinMachine };
}

test(
  "sync crosses the tunnel, survives a partition, and goes round a mesh that has died",
  { timeout: 240_000 },
  async () => {
    const { server, box, core, leaf, place, ofCore } = await venueOnMesh();
    const reaches = (address) =>
      Promise.all([LINK_PORT, core.natsPort].map((port) => box.reaches(address, port)));
    const behind = async () => (await leaf.api.call("GET /core")).core.behind.events;
    async function expectWholeJournal() {
      await synced(leaf.api);
      expect(await core.eventIds()).toEqual(leaf.eventIds());
    }
    const [TCP, TUNNEL] = ["meta l4proto tcp reject with tcp reset", `udp dport ${WIREGUARD_PORT} drop`];

    expect(await reaches(CORE)).toEqual([true, true]);
    await block(server, TCP);
    expect([await reaches(CORE), await reaches(ofCore.address)]).toEqual([
      [false, false],
      [true, true],
    ]);
    const { id } = await openTournament(leaf.api, { players: 6, start: true });
    await expectWholeJournal();

    // Only the answers are lost, so Core takes in what the venue must send again.
    await block(box, TUNNEL);
    await buyIn(leaf.api, id, "Ann");
    await soon(async () =>
      expect((await core.eventIds()).length).toBeGreaterThan(leaf.eventIds().length - (await behind())),
    );
    await block(server, TCP, TUNNEL);
    for (const name of ["Bo", "Cy", "Di"]) await buyIn(leaf.api, id, name);
    await soon(async () => expect((await place()).isSyncOverMesh).toBe(false));
    expect(await behind()).toBeGreaterThan(3);
    await Promise.all([block(box), block(server, TCP)]);
    await expectWholeJournal();
    expect((await place()).isSyncOverMesh).toBe(true);

    await block(server, TUNNEL);
    await buyIn(leaf.api, id, "Ed");
    await expectWholeJournal();
    expect((await place()).isSyncOverMesh).toBe(false);
    expect(leaf.output.stderr).toBe("");
  },
);

test(
  "a display reaches its box by name and lets nothing in, and only the proxy is believed",
  { timeout: 240_000 },
  async () => {
    const { lan, box, leaf, place, ofBox, codeFor, joinMachine } = await venueOnMesh();
    const [pi, proxy] = [
      await lan.addHost(PI, { isApart: true }),
      await lan.addHost(PROXY, { isApart: true }),
    ];
    const kiosk = newKiosk(pi.under);
    onTestFinished(() => kiosk.remove());
    const display = newComputer({ host: pi, root: kiosk.root });
    const ofPi = await joinMachine(pi, PI, await codeFor("display"), display, "join --yes");
    const ofProxy = await tunnelOn(proxy, PROXY, ofBox.address.replace(/\d+\.\d+$/, "200.1"));
    await Promise.all([connect(ofPi, ofBox), connect(ofProxy, ofBox)]);
    const { boxName, url } = (await leaf.api.call("POST /mesh/check")).mesh;
    await pi.learnName(boxName, ofBox.address);

    // As if it were in another building.
    await block(box, `ip saddr ${PI} tcp dport 80 reject`);
    kiosk.start();
    await soon(() => expect(kiosk.log()).toContain("Felt hears the page"));
    expect(kiosk.log()).toContain(`Felt is at http://${boxName}.`);
    await kiosk.stop();

    const headers = { "x-forwarded-host": new URL(url).host, "x-forwarded-proto": "https", origin: url };
    async function callFrom(host, address) {
      const door = `http://${await host.doorTo(address, 80)}`;
      const write = await send(door, "PATCH /venue", { headers, token: leaf.api.token, json: {} });
      const json = { operator: "Admin", pin: ADMIN_PIN };
      const byPin = await send(door, "POST /auth/login", { headers: { "x-forwarded-for": PI }, json });
      return { isBelieved: write.status === 200, isInside: byPin.status === 200 };
    }
    const callers = [callFrom(proxy, ofBox.address), callFrom(pi, ofBox.address), callFrom(proxy, BOX)];
    expect(await Promise.all(callers)).toEqual([
      { isBelieved: true, isInside: false },
      { isBelieved: false, isInside: false },
      { isBelieved: false, isInside: true },
    ]);

    const sshd = pi.start([
      process.execPath,
      "-e",
      "net.createServer((s) => s.destroy()).listen(22, () => console.log('ready'))",
    ]);
    await soon(() => expect(sshd.output.text).toContain("ready"));
    const letsIn = () => Promise.all([PI, ofPi.address].map((address) => box.reaches(address, 22)));
    expect(await letsIn()).toEqual([false, false]);
    expect([(await place()).displays, display.run("status").stdout]).toMatchObject([
      [{ address: ofPi.address }],
      expect.stringContaining("It lets nothing in."),
    ]);
    display.run("leave");
    expect(await letsIn()).toEqual([true, true]);
  },
);
