// A phone that stays connected and never reads.
import { once } from "node:events";
import { connect } from "node:net";
import Fastify from "fastify";
import { expect, onTestFinished, test, vi } from "vitest";
import { sendFile } from "#leaf/platform/http/files.ts";
import { buyIn, openTournament } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually, openSocket } from "#test/support/wire.ts";

const HEARTBEAT_MS = 5000;

async function venueWithDeafPhone() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const venue = await startVenue();
  const levels = Array.from({ length: 500 }, (_, row) => ({
    smallBlind: row + 1,
    bigBlind: 2 * row + 2,
    durationSeconds: 600,
  }));
  const { id } = await openTournament(venue.api, { players: 2, start: true, settings: { levels } });
  const tv = await openSocket(venue.url, `topic=tournaments/${id}`);
  const arriving = once(venue.server(), "upgrade");
  const phone = await openSocket(venue.url, `topic=tournaments/${id}`);
  const [, atFelt] = await arriving;
  phone.socket.pause();
  // Once the system's buffers are full, all that is sent waits in Felt. Corking stands in for those megabytes.
  atFelt.cork();
  /** Resolves once Felt has read all that the phone has sent. */
  const heard = () =>
    eventually(() =>
      expect(atFelt.destroyed || atFelt.bytesRead === phone.socket._socket.bytesWritten).toBe(true),
    );
  return { ...venue, id, tv, phone, atFelt, heard };
}

test("it holds little memory whatever it asks for, the others are served, and it is dropped after a minute", async () => {
  const { api, id, tv, phone, atFelt, heard } = await venueWithDeafPhone();
  const topic = `tournaments/${id}/schedule`;
  for (let beat = 1; beat <= 13; beat++) {
    // Waiting moves the faked timers on a little too.
    if (beat <= 10) expect(atFelt.destroyed, `before heartbeat ${beat}`).toBe(false);
    // Each brings the whole schedule again, of some 50 KB.
    for (let count = 0; count < 10; count++)
      for (const type of ["subscribe", "unsubscribe"]) phone.say({ type, topic });
    // Unasked, a pong shows only that it can write.
    phone.socket.pong();
    await heard();
    await buyIn(api, id, `Walk-in ${beat}`);
    await eventually(() => expect(tv.views().at(-1).data.entries).toBe(2 + beat));
    expect(atFelt.writableLength).toBeLessThan(256 * 1024);
    vi.advanceTimersByTime(HEARTBEAT_MS);
  }
  expect(atFelt.destroyed).toBe(true);
  await tv.caughtUp();
});

test("its pings cannot pile up pongs", async () => {
  const { phone, atFelt, heard } = await venueWithDeafPhone();
  for (let count = 0; count < 5000; count++) phone.socket.ping(Buffer.alloc(125));
  await heard();
  expect(atFelt.writableLength).toBeLessThan(64 * 1024);
});

test("a download that is not read is not made, and is given up after a minute", async () => {
  let made = 0;
  async function* pieces() {
    for (; made < 1024; made++) yield Buffer.alloc(2 ** 20);
  }
  const file = { contentType: "video/mp4", bytes: { size: 2 ** 30, tag: "long", pieces } };
  const app = Fastify({ forceCloseConnections: true }).get("/", (_, reply) => sendFile(reply, file));
  onTestFinished(() => app.close());
  await app.listen({ host: "127.0.0.1", port: 0 });
  const phone = connect(app.server.address().port, "127.0.0.1").on("error", () => undefined);
  onTestFinished(() => phone.destroy());
  phone.write("GET / HTTP/1.1\r\nHost: felt\r\n\r\n");
  const [atFelt] = await once(app.server, "connection");
  await eventually(() => expect(atFelt.timeout).toBe(60_000));
  await once(atFelt.setTimeout(300), "close");
  expect(made).toBeLessThan(32);
});
