// Sockets that do as little as they can, so that the time measured is the server's and not their own.
import { randomBytes } from "node:crypto";
import { connect } from "node:net";

/** A short text frame, masked with zeros. */
function frameOf(message) {
  const text = Buffer.from(JSON.stringify(message));
  return Buffer.concat([Buffer.of(0x81, 0x80 | 126, text.length >> 8, text.length & 255, 0, 0, 0, 0), text]);
}

const PING = Buffer.of(0x89, 1, "?".charCodeAt(0));
const PONG = Buffer.of(0x8a, 0x81, 0, 0, 0, 0, "?".charCodeAt(0));

/** `count` sockets on `topic`. `more` is added to their address. */
export function crowdAt(url, topic, count, { more = "", token = undefined } = {}) {
  const { hostname: host, port } = new URL(url);
  const mark = Buffer.from(`{"topic":"${topic}","version"`);
  const buffer = Buffer.alloc(2 ** 16);
  let [sockets, waiting, done] = [[], new Set(), (_atMs) => undefined];

  /** Resolves with the moment at which the last of them has heard a view. */
  function nextView() {
    waiting = new Set(sockets);
    return new Promise((resolve) => (done = resolve));
  }

  function join() {
    let mustLogIn = token !== undefined;
    function callback(length) {
      if (mustLogIn) socket.write(frameOf({ type: "auth", token }));
      mustLogIn = false;
      const bytes = buffer.subarray(0, length);
      if (bytes.includes(PING)) socket.write(PONG);
      const hasView = bytes.includes(mark);
      if (hasView && waiting.delete(socket) && waiting.size === 0) done(performance.now());
    }
    const socket = connect({ host, port: Number(port), noDelay: true, onread: { buffer, callback } });
    socket.write(
      `GET /api/v1/live?topic=${topic}${more} HTTP/1.1\r\nHost: ${host}:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString("base64")}\r\n\r\n`,
    );
    return socket;
  }

  const drop = () => sockets.splice(0).forEach((socket) => socket.resetAndDestroy());
  return {
    nextView,
    drop,
    /** All at once. */
    join() {
      sockets = Array.from({ length: count }, join);
      return nextView();
    },
  };
}
