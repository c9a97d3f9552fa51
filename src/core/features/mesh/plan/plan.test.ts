import { expect, onTestFinished, test } from "vitest";
import { startNetbird } from "../../../../../test/core/support/netbird/index.ts";
import { slugFor } from "../names.ts";
import { createNetbird } from "../netbird/client.ts";
import { readSnapshot } from "../netbird/snapshot.ts";
import { planOf } from "./index.ts";

const memberOf = (slug) => ({
  ...{ venueId: slug, name: slug, slug, tag: "abc123", port: 8080 },
  ...{ domain: null, isVerified: false, dismissed: [] },
});

/** The planner against the stand-in, with Core's record in a map. */
async function given(...slugs) {
  const netbird = await startNetbird();
  onTestFinished(netbird.close);
  netbird.setUpByHand();
  netbird.all("accounts")[0].settings.lazy_connection_enabled = true;
  const client = createNetbird(netbird.settings, new AbortController().signal);
  const made = new Map();
  const facts = { mark: "felt-1234abcd", settings: netbird.settings, corePorts: [8101, 4222], openKeys: [] };
  const members = slugs.map(memberOf);
  const plan = async () =>
    planOf({ ...facts, members, made: [...made.values()], snapshot: await readSnapshot(client) });

  async function settle() {
    for (;;) {
      const { steps, settled, gone } = await plan();
      for (const thing of settled) made.set(thing.key, thing);
      for (const key of gone) made.delete(key);
      if (steps.length === 0) return;
      for (const { request, makes } of steps.filter(({ isLater }) => !isLater)) {
        const reply = netbird.call(request);
        if (makes) made.set(makes.key, { ...makes, netbirdId: reply.id });
      }
    }
  }

  const groupIds = (...names) =>
    names.map((name) => netbird.all("groups").find((each) => each.name === `${facts.mark} ${name}`).id);
  await settle();
  return {
    ...{ netbird, facts, members, made, plan, settle, groupIds },
    joinBox: (slug) => netbird.addPeer(slug, groupIds(`${slug} abc123 boxes`, "boxes")),
    sentences: async () => (await plan()).steps.map(({ reason, sentence }) => `${reason}: ${sentence}`),
    titles: async () => (await plan()).warnings.map(({ title }) => title).join("\n"),
  };
}

test("500 joined venues are read with eight requests, and revoking one touches only what is its own", async () => {
  const slugs = Array.from({ length: 500 }, (_, at) => `bar-${at}`);
  const { netbird, members, plan, settle, joinBox } = await given(...slugs);
  slugs.forEach(joinBox);
  await settle();
  expect(Object.keys(netbird.published())).toHaveLength(500);

  members.pop();
  netbird.requests.length = 0;
  const { steps } = await plan();
  expect(netbird.requests).toHaveLength(8);
  expect(steps.map(({ ownerId, request }) => `${ownerId} ${request.method}`)).toEqual(
    Array(7).fill("bar-499 DELETE"),
  );
}, 60_000);

test("a newer box is given the names before the old one goes", async () => {
  const { settle, joinBox, sentences } = await given("anchor");
  const old = joinBox("anchor");
  await settle();
  const { ip } = joinBox("anchor");
  expect(await sentences()).toEqual([
    `change: Remove the record that points anchor.felt.internal at ${old.ip}`,
    `change: Make the record that points anchor.felt.internal at ${ip}`,
    "change: Update the proxy service for https://anchor.play.example.com",
    `change: Take anchor, at ${old.ip}, off the mesh`,
  ]);
});

test("a user's laptop in both of a box's groups is not taken for the box", async () => {
  const { netbird, settle, joinBox, groupIds, sentences, titles } = await given("anchor");
  joinBox("anchor");
  await settle();
  netbird.addPeer("kims-laptop", groupIds("anchor abc123 boxes", "boxes"), "kim");
  expect(await sentences()).toEqual([]);
  expect(await titles()).toContain("changed by hand for kims-laptop");
});

test("after Core's database is restored, its things are known by their mark, and a venue it never knew is left", async () => {
  const { netbird, members, made, settle, joinBox, titles } = await given("anchor", "bell");
  joinBox("anchor");
  await settle();
  const before = structuredClone(netbird.state);
  made.clear();
  members.pop();
  await settle();
  expect(netbird.state).toEqual(before);
  expect(await titles()).toMatch(/no record of 4 things with its mark: .*bell/);
});

test.each([
  [
    "an SSH policy opened to any account",
    "policies",
    /admins/,
    ({ rules }) => delete rules[0].authorized_groups,
  ],
  ["a second rule", "policies", /to core/, ({ rules }) => rules.push({ ...rules[0], protocol: "udp" })],
  [
    "a range in place of ports",
    "policies",
    /to core/,
    ({ rules }) => Object.assign(rules[0], { ports: [], port_ranges: [{ start: 1, end: 9000 }] }),
  ],
  ["a zone given to another group", "zones", /anchor/, (zone) => zone.distribution_groups.pop()],
  ["a record pointed elsewhere", "records", /anchor/, (record) => (record.content = "100.64.9.9")],
  ["a PIN at the proxy", "services", /anchor/, (service) => (service.auth = { pin_auth: { enabled: true } })],
])("%s is drift", async (_, kind, name, change) => {
  const { netbird, settle, joinBox, sentences } = await given("anchor");
  joinBox("anchor");
  await settle();
  change(netbird.named(kind, name));
  expect(await sentences()).toEqual([expect.stringMatching(/^drift: Put back/)]);
});

test("a change of Core's own settings is no drift, and another order of ports is nothing", async () => {
  const { netbird, facts, groupIds, settle, sentences } = await given();
  netbird.named("policies", /to core/).rules[0].ports.reverse();
  facts.settings = { ...facts.settings, sshUsers: ["support"] };
  expect(await sentences()).toEqual(["change: Update the policy that lets felt-admins reach boxes by SSH"]);
  await settle();
  const { id } = netbird.named("groups", /^felt-admins$/);
  expect(netbird.named("policies", /admins/).rules).toMatchObject([
    { sources: [id], destinations: groupIds("boxes"), authorized_groups: { [id]: ["support"] } },
  ]);
});

test("only a policy that touches a venue's machines is unsafe", async () => {
  const { netbird, plan, joinBox } = await given("anchor");
  const box = joinBox("anchor");
  const office = netbird.save("groups", { name: "Office" }).id;
  const rule = {
    name: "r",
    enabled: true,
    action: "accept",
    bidirectional: false,
    protocol: "all",
    sources: [office],
  };
  const add = (name, more) =>
    netbird.save("policies", { name, enabled: true, rules: [{ ...rule, ...more }] });
  add("Within the office", { destinations: [office] });
  add("Blocks", { destinations: [netbird.named("groups", /^All$/).id], action: "drop" });
  add("To the peer", { destinationResource: { id: box.id, type: "peer" } });
  add("To its other group", { destinations: [netbird.save("groups", { name: "Pubs", peers: [box.id] }).id] });
  const unsafe = (await plan()).warnings.filter(({ isUnsafe }) => isUnsafe);
  expect(unsafe.map(({ title }) => /“(.*)”/.exec(title)[1])).toEqual(["To the peer", "To its other group"]);
});

test("while the proxy is away or Netbird lacks a feature, nothing of it is made or removed, and an admin is told", async () => {
  const { netbird, settle, joinBox, sentences, titles } = await given("anchor", "bell");
  joinBox("anchor");
  await settle();
  joinBox("bell");
  netbird.clusters.pop();
  netbird.lacks.push("zones");
  expect(await sentences()).toEqual([]);
  expect(await titles()).toMatch(/No proxy of Netbird's serves play.example.com\n.*no DNS zones/);
});

test.each([
  ["Åse's Bar", "ases-bar"],
  ["  The Crown & Anchor!! ", "the-crown-anchor"],
  ["Core", "core-2"],
  ["Taken", "taken-2"],
  ["ポーカー", "venue"],
  [`${"a".repeat(35)} b`, "a".repeat(35)],
])("%s is named %s", (name, slug) => expect(slugFor(name, new Set(["taken"]))).toBe(slug));
