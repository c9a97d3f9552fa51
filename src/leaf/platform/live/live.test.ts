import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import WebSocket, { WebSocketServer } from "ws";
import { buyIn, openTournament } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually, expectProblem, openSocket, send } from "#test/support/wire.ts";
import { createOutbox, frameOf } from "./outbox.ts";
import { createTopics } from "./topics.ts";

async function underWay() {
  const venue = await startVenue();
  const { id } = await openTournament(venue.api, { players: 2, start: true });
  const topic = `tournaments/${id}`;
  return { ...venue, id, topic, tv: await openSocket(venue.url, `topic=${topic}`) };
}

test("a view comes at once and on each change, with a rising version and no names", async () => {
  const { api, id, topic, tv } = await underWay();
  await buyIn(api, id, "Ann");
  await api.call("POST /tournaments/{id}/clock/pause", { id });
  await tv.caughtUp();
  expect(tv.views()).toMatchObject([
    { topic, data: { entries: 2, clock: { state: "running" } } },
    { topic, data: { entries: 3, prizePool: 6000 } },
    { topic, data: { clock: { state: "paused" } } },
  ]);
  const [first, second, third] = tv.views().map(({ version }) => version);
  expect(first < second && second < third).toBe(true);
  expect(JSON.stringify(tv.views())).not.toMatch(/Ann|Player \d/);
  expect(tv.ofType("hello")).toMatchObject([{ build: "test" }]);
});

test("one socket holds several topics, and hears only of those that changed", async () => {
  const { url, api, id, topic } = await underWay();
  const live = await openSocket(url, `topic=venue&topic=${topic}/schedule`);
  live.say({ type: "subscribe", topic });
  await live.caughtUp();
  await buyIn(api, id, "Ann");
  live.say({ type: "unsubscribe", topic });
  await live.caughtUp();
  await buyIn(api, id, "Bo");
  await api.call("PATCH /venue", { body: { name: "The Anchor" } });
  await live.caughtUp();
  expect(live.views().map((view) => view.topic)).toEqual([
    "venue",
    `${topic}/schedule`,
    topic,
    topic,
    "venue",
  ]);
});

test("a private topic waits for the token in the first message; one in the URL counts for nothing", async () => {
  const { url, api, topic } = await underWay();
  const live = await openSocket(url, `topic=${topic}/floor&token=${api.token}`);
  await live.caughtUp();
  expect(live.views()).toEqual([]);
  live.say({ token: api.token });
  await live.caughtUp();
  expect(live.views()).toMatchObject([{ data: { money: { sales: 4000 } } }]);
});

test("ticks go to those who ask: one a second, and ten a second as a level ends", async () => {
  const { url, topic, tv, pass } = await underWay();
  const ticked = await openSocket(url, `topic=${topic}&ticks=1`);
  async function ticksIn(seconds) {
    await ticked.caughtUp();
    const before = ticked.ofType("tick").length;
    for (let pulse = 0; pulse < seconds * 10; pulse++) pass(100);
    await ticked.caughtUp();
    return ticked.ofType("tick").slice(before);
  }
  expect((await ticksIn(3)).map((tick) => tick.remainingMs)).toEqual([1_199_000, 1_198_000, 1_197_000]);
  pass(1_190_000);
  expect(await ticksIn(2)).toHaveLength(20);
  await tv.caughtUp();
  expect([tv.ofType("tick").length, tv.views().length]).toEqual([0, 1]);
});

test("joining and leaving cost the others nothing, and a late joiner gets a fresh clock", async () => {
  const { url, topic, tv, pass } = await underWay();
  pass(60_000);
  for (let count = 0; count < 20; count++) {
    const phone = await openSocket(url, `topic=${topic}`);
    await phone.caughtUp();
    expect(phone.views()).toMatchObject([{ data: { clock: { remainingMs: 1_140_000 } } }]);
    phone.socket.close();
  }
  await tv.caughtUp();
  expect(tv.views()).toHaveLength(1);
});

test("a level change reaches the room even if a joiner saw it first", async () => {
  const { url, topic, tv, machine, pass } = await underWay();
  machine.pass(20 * 60_000);
  await (await openSocket(url, `topic=${topic}`)).caughtUp();
  pass(0);
  await eventually(() => expect(tv.views().at(-1).data.clock.level).toBe(2));
});

test("a view is built once for all, and goes to staff and TVs before phones", async () => {
  const topics = createTopics(() => 0, expect.unreachable);
  let builds = 0;
  const served = [];
  topics.define("venue", () => ++builds);
  for (const name of ["phone", "tv", "tablet"])
    topics.subscribe("venue", { isServedFirst: () => name === "tv", deliver: () => served.push(name) });
  topics.changed("venue");
  topics.changed("venue");
  await new Promise(setImmediate);
  expect([builds, served.slice(3)]).toEqual([2, ["tv", "phone", "tablet"]]);
});

test("a fault closes that one socket, and says why", async () => {
  const { url, api, id, topic, tv } = await underWay();
  const many = [];
  for (let count = 0; count < 33; count++) many.push(`tournaments/${(await openTournament(api)).id}`);
  const subscribe = (topic) => ({ type: "subscribe", topic });
  for (const [messages, closeCode, code] of [
    [[subscribe("nothing")], 4404, "topic_not_found"],
    [[subscribe("tournaments/none")], 4404, "topic_not_found"],
    [[{ type: "dance" }], 4400, "malformed_message"],
    [[{ token: "nonsense" }], 4401, "invalid_token"],
    [many.map(subscribe), 4429, "too_many_topics"],
    [Array(1000).fill(subscribe(topic)), 4429, "too_many_messages"],
    [["x".repeat(5000)], 1009, undefined],
  ]) {
    const live = await openSocket(url);
    messages.forEach(live.say);
    expect([await live.closed, live.ofType("error")[0]?.code]).toEqual([closeCode, code]);
  }
  await buyIn(api, id, "Ann");
  await tv.caughtUp();
  expect(tv.views().at(-1).data.entries).toBe(3);
});

test("a socket from a foreign page, or to another address, is refused", async () => {
  const { url } = await startVenue();
  const headers = { connection: "upgrade", upgrade: "websocket" };
  const foreign = { ...headers, origin: "http://elsewhere.test" };
  expectProblem(await send(url, "GET /live", { headers: foreign }), 403, "foreign_origin");
  expectProblem(await send(url, "GET /other", { headers }), 404, "route_not_found");
});

test("a slow socket is not queued for, and ends with the newest of each topic", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const phone = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => phone.terminate());
  const [[socket, request]] = await Promise.all([once(server, "connection"), once(phone, "open")]);
  const heard = [];
  phone.on("message", (data) => heard.push(String(data).trim()));

  phone.pause();
  const deliver = createOutbox(socket, request.socket);
  for (let version = 1; version <= 1000; version++)
    deliver("clock", frameOf(`clock ${version}`.padEnd(50_000)));
  deliver("venue", frameOf("venue 1"));
  expect(socket.bufferedAmount).toBeLessThan(128 * 1024);
  phone.resume();

  await eventually(() => expect(heard.slice(-2)).toEqual(["clock 1000", "venue 1"]));
  expect(heard).not.toContain("clock 999");
});
