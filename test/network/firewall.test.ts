import { expect, test } from "vitest";
import { shipped } from "../box/scripts.ts";
import { startAvahi } from "./avahi.ts";
import { leafOn, soon } from "./felt.ts";
import { openLan } from "./namespaces.ts";

const [BOX, PI] = [20, 50].map((last) => `192.168.7.${last}`);
const RULES = shipped("kiosk", "/usr/share/felt-kiosk/firewall.nft");

test("behind its firewall, a display still gets a lease, finds felt.local and calls out over IPv6", async () => {
  const lan = await openLan();
  const [box, pi] = [await lan.addHost(BOX), await lan.addHost(PI)];
  await pi.run("nft", "add table inet owners");
  // As after an upgrade.
  for (let times = 0; times < 2; times++) await pi.run("nft", "--file", RULES);
  expect(await pi.run("nft", "list", "tables")).toBe("table inet owners\ntable inet felt_display\n");

  const [avahi] = await Promise.all([startAvahi(pi, "pi"), leafOn(box, { FELT_NAME: undefined })]);
  await soon(async () => expect(await avahi.resolve("felt.local")).toBe(BOX));
  expect(await avahi.browse("_felt._tcp")).toMatchObject([{ address: BOX }]);

  box.ip("address add fd00::20/64 dev eth0 nodad");
  pi.ip("address add fd00::50/64 dev eth0 nodad");
  box.start([process.execPath, "-e", 'net.createServer((socket) => socket.destroy()).listen(8000, "::")']);
  await soon(async () => expect(await pi.reaches("fd00::20", 8000)).toBe(true));

  const listen = `dgram.createSocket("udp4", (_, { port }) => console.log("from", port)).bind(68, () => console.log("ready"))`;
  const { output } = pi.start([process.execPath, "-e", listen]);
  await soon(() => expect(output.text).toContain("ready"));
  for (const port of [4000, 67]) {
    const send = `const socket = dgram.createSocket("udp4").bind(${port}); socket.send("x", 68, "${PI}", () => socket.close())`;
    await box.run(process.execPath, "-e", send);
  }
  await soon(() => expect(output.text).toBe("ready\nfrom 67\n"));
});
