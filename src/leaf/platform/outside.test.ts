import { expect, test } from "vitest";
import { rangesOf } from "./lan.ts";
import { isOutside } from "./outside.ts";

const link = (cidr) => ({ cidr, address: cidr.split("/")[0] });
const BOX = {
  eth0: ["192.168.1.20/24", "2001:db8:1::20/64", "203.0.113.20/24"].map(link),
  wlan0: [link("100.70.0.5/24")],
  wt0: [link("100.92.0.7/16"), link("10.9.0.7/16")],
};
const judge = (address, { arrivedAt = "192.168.1.20", isOverMesh, isInside, ...headers } = {}) =>
  isOutside({ address, site: { arrivedAt, isOverMesh }, headers }, isInside, BOX);

test.each([
  ["the box itself", "::1", {}, false],
  ["a phone in the room", "::ffff:192.168.1.33", {}, false],
  ["another of the building's networks", "10.4.0.9", {}, false],
  ["the room's own IPv6", "2001:db8:1::33", {}, false],
  ["a room with a carrier's addresses", "100.70.0.9", {}, false],
  ["a phone behind the box's proxy", "127.0.0.1", { "x-forwarded-for": "192.168.1.33:5123" }, false],
  ["a named range", "198.51.100.9", { isInside: rangesOf(["198.51.100.0/24"]) }, false],
  ["the internet", "198.51.100.9", {}, true],
  ["the internet by IPv6", "2001:db8:2::33", {}, true],
  ["a neighbour in a data centre", "203.0.113.21", {}, true],
  ["a peer of the mesh", "100.92.0.8", {}, true],
  ["a private address that came through the mesh", "10.9.0.8", { arrivedAt: "10.9.0.7" }, true],
  ["a visitor whom the mesh's proxy calls private", "10.4.0.9", { isOverMesh: true }, true],
  [
    "a silent proxy on the box, once the room is named",
    "127.0.0.1",
    { isInside: rangesOf(["192.168.1.0/24"]) },
    true,
  ],
  ["a lie about being in the room", "198.51.100.9", { "x-forwarded-for": "192.168.1.33" }, true],
  ["that lie, through a proxy", "127.0.0.1", { "x-forwarded-for": "192.168.1.33, 198.51.100.9" }, true],
  ["another proxy's header", "192.168.1.2", { "x-real-ip": "198.51.100.9" }, true],
  ["the standard header", "192.168.1.2", { forwarded: 'proto=https;For="[2001:db8:2::1]:80"' }, true],
  ["a proxy that hides it", "192.168.1.2", { forwarded: "for=unknown" }, true],
  ["what is beyond a named range", "10.4.0.9", { isInside: rangesOf(["192.168.1.0/24"]) }, true],
])("%s, at %s with %j, is outside: %s", (_, address, more, expected) => {
  expect(judge(address, more)).toBe(expected);
});
