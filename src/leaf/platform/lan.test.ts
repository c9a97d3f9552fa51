import { expect, test } from "vitest";
import { lanLinks, lanUrl, meshTunnel, rangesOf, urlOf } from "./lan.ts";

const addressesOf = (byName) =>
  lanLinks(
    Object.fromEntries(
      Object.entries(byName).map(([name, address]) => [
        name,
        [{ address, family: "IPv4", internal: name === "lo" }],
      ]),
    ),
  ).map(({ address }) => address);

test("the room's network comes before a self-assigned address, and a bridge or tunnel counts only alone", () => {
  const all = {
    lo: "127.0.0.1",
    virbr0: "192.168.122.1",
    usb0: "169.254.3.4",
    eth0: "172.20.0.5",
    wlan0: "10.42.0.1",
  };
  expect(addressesOf(all)).toEqual(["10.42.0.1", "172.20.0.5", "169.254.3.4"]);
  expect(addressesOf({ lo: "127.0.0.1", tun0: "10.8.0.2" })).toEqual(["10.8.0.2"]);
});

test("the mesh is never the room's network, even alone", () => {
  expect(addressesOf({ wt0: "10.99.0.2", wt1: "10.98.0.2", eth0: "172.20.0.5" })).toEqual(["172.20.0.5"]);
  expect(addressesOf({ lo: "127.0.0.1", wt0: "100.90.0.2" })).toEqual([]);
});

test("the tunnel leads to its own range, but for the part that another network has", () => {
  const on = (cidr) => [{ address: cidr.split("/")[0], cidr, family: "IPv4" }];
  expect(meshTunnel({ eth0: on("100.90.7.2/24") })).toBeNull();
  const { address, leadsTo } = meshTunnel({ wt0: on("100.90.0.2/16"), eth0: on("100.90.7.2/24") });
  const callers = ["100.90.3.4", "::ffff:100.90.3.5", "100.90.7.9", "100.91.0.1", "192.168.1.9", ""];
  expect([address, callers.filter(leadsTo)]).toEqual(["100.90.0.2", callers.slice(0, 2)]);
});

test("an address leaves out the usual port", () => {
  expect(lanUrl({ address: "192.168.1.20", port: 80 })).toBe("http://192.168.1.20");
  expect(lanUrl({ address: "fd00::20", port: 443 })).toBe("http://[fd00::20]:443");
  expect(urlOf("https", "felt.local", 443)).toBe("https://felt.local");
});

test("ranges match either spelling of an address, and nothing else", () => {
  const isIn = rangesOf(["127.0.0.1", "10.0.0.0/24", "fd00::/8"]);
  expect(["127.0.0.1", "::ffff:10.0.0.9", "fd12::1"].filter((address) => !isIn(address))).toEqual([]);
  expect(["127.0.0.2", "10.0.1.9", "::1", "", "unknown"].filter(isIn)).toEqual([]);
});

test.each(["1", "true", "*", "10.0.0", "10.0.0.0/33", "10.0.0.0/", "proxy.lan"])(
  "%s is no range",
  (range) => {
    expect(() => rangesOf([range])).toThrow();
  },
);
