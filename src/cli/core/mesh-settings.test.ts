import { expect, test } from "vitest";
import { meshOf } from "./mesh-settings.ts";

const env = { CORE_NETBIRD_URL: "https://netbird.example.com", CORE_NETBIRD_TOKEN: "nbp_secret" };

test("settings are read as people paste them, and with none there is no mesh", () => {
  expect(meshOf({ CORE_NETBIRD_URL: "", CORE_NETBIRD_TOKEN: "" })).toBeUndefined();
  expect(
    meshOf({
      ...{ CORE_NETBIRD_URL: "https://Netbird.example.com:443/api/", CORE_NETBIRD_TOKEN: "nbp_secret\r\n" },
      ...{ CORE_MESH_DOMAIN: "*.Play.example.com.", CORE_MESH_SSH_USERS: "support, pi" },
    }),
  ).toEqual({
    ...{ url: "https://netbird.example.com", token: "nbp_secret", publicDomain: "play.example.com" },
    ...{ adminGroup: "felt-admins", sshUsers: ["support", "pi"], dnsServers: [] },
  });
});

test.each([
  ["CORE_NETBIRD_URL", ""],
  ["CORE_NETBIRD_URL", "nbp_secret"],
  ["CORE_NETBIRD_URL", "http://netbird.example.com"],
  ["CORE_NETBIRD_URL", "https://nbp_secret@netbird.example.com"],
  ["CORE_NETBIRD_URL", "https://netbird.example.com/peers"],
  ["CORE_NETBIRD_TOKEN", ""],
  ["CORE_NETBIRD_TOKEN", "Token nbp_secret"],
  ["CORE_MESH_DOMAIN", "play"],
  ["CORE_MESH_DNS", "dns.example.com"],
])("%s=%s is refused by name, without repeating a secret", (name, value) => {
  expect(() => meshOf({ ...env, [name]: value })).toThrow(new RegExp(`^(?!.*nbp_secret).*${name}`));
});
