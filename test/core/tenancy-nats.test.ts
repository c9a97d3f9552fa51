import { jetstreamManager } from "@nats-io/jetstream";
import { connect, headers, jwtAuthenticator } from "@nats-io/transport-node";
import { expect, onTestFinished, test } from "vitest";
import { BROKER_NAME } from "#contract/core/enrolment.ts";
import { subjectsOf } from "#contract/core/journal.ts";
import { makeAuthority, makeIdentity } from "#core/platform/keys/authority.ts";
import { makeNatsKeys } from "#core/platform/keys/nats.ts";
import { synced } from "./support/core.ts";
import { startNeighbours } from "./support/neighbours.ts";

/** Also gathers what NATS says that it has refused. */
async function connectAs(core, { id, ca, cert, key, jwt }) {
  const connection = await connect({
    ...{ servers: core.urls.broker, reconnect: false, inboxPrefix: subjectsOf(id).inbox },
    ...{ tls: { ca, cert, key, servername: BROKER_NAME }, authenticator: jwt && jwtAuthenticator(jwt) },
  });
  onTestFinished(() => connection.close());
  const refused = [];
  void (async () => {
    for await (const { error } of connection.status())
      if (error?.operation) refused.push(`${error.operation} ${error.subject}`);
  })();
  return Object.assign(connection, { refused });
}

function listen(connection, subject) {
  const heard = [];
  connection.subscribe(subject, { callback: (error, message) => error || heard.push(message.subject) });
  return heard;
}

test("NATS itself confines a venue to its own subjects, reply subjects included", async () => {
  const { core, ours, theirs, rowsOf } = await startNeighbours();
  const [us, them, own, other] = [
    await connectAs(core, ours),
    await connectAs(core, theirs),
    subjectsOf(ours.id),
    subjectsOf(theirs.id),
  ];
  const inCore = core.platform.nats.core.current();
  const [heardByUs, heardByThem, heardByCore] = [
    listen(us, own.all),
    listen(them, other.all),
    listen(inCore, ">"),
  ];
  await Promise.all([us, them, inCore].map((connection) => connection.flush()));
  const before = await rowsOf(theirs);

  const toHear = [
    other.all,
    other.committed,
    "venue.*.journal",
    "venue.>",
    ">",
    "_INBOX.>",
    "$JS.>",
    "$SYS.>",
  ];
  const toSend = [
    other.journal,
    other.nudge,
    other.committed,
    "_INBOX.x",
    "$JS.API.STREAM.DELETE.journal",
    "$SYS.REQ.CLAIMS.UPDATE",
  ];
  const overheard = toHear.map((subject) => listen(us, subject));
  for (const subject of toSend) us.publish(subject, "{}");
  await expect
    .poll(() => us.refused)
    .toEqual([
      ...toHear.map((subject) => `subscription ${subject}`),
      ...toSend.map((subject) => `publish ${subject}`),
    ]);

  // The stream answers each batch, and must not be made to say it to another, or to itself.
  for (const reply of [
    other.journal,
    other.nudge,
    other.committed,
    `${other.inbox}.x`,
    "$JS.API.STREAM.PURGE.journal",
  ])
    us.publish(own.journal, "{}", { reply });
  const rollUp = headers();
  rollUp.set("Nats-Rollup", "all");
  expect((await us.request(own.journal, "{}", { headers: rollUp })).json()).toHaveProperty("error");
  expect((await us.request(own.journal, "{}")).json()).toMatchObject({ stream: "journal" });
  await Promise.all([inCore, them].map((connection) => connection.flush()));
  expect(heardByThem).toEqual([]);
  expect(heardByCore).toContain(own.journal);
  expect(
    heardByCore.filter((subject) => subject.includes(theirs.id) || /PURGE|DELETE/.test(subject)),
  ).toEqual([]);
  expect(await rowsOf(theirs)).toEqual(before);
  expect((await (await jetstreamManager(inCore)).streams.info("journal")).state.consumer_count).toBe(1);

  // What they then do, they hear of and we do not.
  await theirs.api.call("POST /players", { body: { name: "Cy" } });
  await synced(theirs.api);
  await us.flush();
  await expect.poll(() => heardByThem).toContain(other.committed);
  expect([
    ...heardByUs.filter((subject) => !subject.startsWith(`venue.${ours.id}.`)),
    ...overheard.flat(),
  ]).toEqual([]);
});

test("NATS admits only Core's certificates and tokens, and drops a venue that is revoked, even while NATS was away", async () => {
  const { core, ours, theirs } = await startNeighbours();
  const homemade = await makeIdentity(await makeAuthority(), { name: ours.id, use: "clientAuth" });
  for (const [what, keys] of Object.entries({
    "no certificate": { cert: undefined, key: undefined },
    "another authority's certificate": homemade,
    "no token": { jwt: undefined },
    "another Core's token": { jwt: (await makeNatsKeys()).core.userJwt },
  }))
    await expect(connectAs(core, { ...ours, ...keys }), what).rejects.toThrow();

  const [us, them] = [await connectAs(core, ours), await connectAs(core, theirs)];
  await core.admin.call("POST /admin/venues/{id}/keys/revoke", { id: ours.id });
  await us.closed();
  await expect(connectAs(core, ours)).rejects.toThrow(/Authorization/);
  await them.flush();

  const mayConnect = () =>
    connectAs(core, theirs).then(
      (connection) => connection.close().then(() => true),
      () => false,
    );
  await core.servers.nats.stop("SIGKILL");
  await core.servers.nats.start();
  expect(await mayConnect()).toBe(true);
  await core.servers.nats.stop("SIGKILL");
  await core.admin.call("POST /admin/venues/{id}/keys/revoke", { id: theirs.id });
  await core.servers.nats.start();
  await expect.poll(mayConnect).toBe(false);
});
