import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { requireKnownOrigin } from "../http/origin.ts";
import { Problem } from "../http/problem.ts";
import { API } from "../http/router.ts";
import { siteOf } from "../http/site.ts";
import { serveSocket, type Connection, type LiveDependencies } from "./connection.ts";
import { frameOf } from "./outbox.ts";

const HEARTBEAT_MS = 5000;
/** Spread out, or a crowd's heartbeat would hold up a command. The most that there can be take 3 seconds. */
const [BEATS_IN_A_TURN, TURN_MS] = [100, 15];
/** Turns that a heartbeat may give up to a change that is going out. It must still end before the next begins. */
const MAX_WAITS = 100;
/** When a whole room comes back at once, the desk is heard between two such turns. */
const GREETED_IN_A_TURN = 40;
const MAX_MESSAGE_BYTES = 4096;
const MAX_SOCKETS = 20_000;

interface Handshake {
  request: IncomingMessage;
  stream: Duplex;
  head: Buffer;
  query: URLSearchParams;
  isOutside: boolean;
}

export interface Sockets {
  /** Takes a handshake, or throws a problem. */
  upgrade: (request: IncomingMessage, stream: Duplex, head: Buffer) => void;
  count: () => number;
  recheckSessions: () => void;
  close: () => void;
}

export function serveSockets(dependencies: LiveDependencies, maxSockets = MAX_SOCKETS): Sockets {
  const webSockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const connections = new Set<Connection>();

  const arriving: Handshake[] = [];
  let nextGreeting: NodeJS.Immediate | undefined;

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const [path, query] = (request.url ?? "").split("?");
    if (path !== `${API}/live`)
      throw new Problem(404, "route_not_found", `The live socket is at ${API}/live.`);
    requireKnownOrigin(request.headers, dependencies.gate);
    const {
      headers,
      socket: { remoteAddress = "" },
    } = request;
    const isOutside = dependencies.isOutside({ address: remoteAddress, site: siteOf(request), headers });
    // The last half is kept for the room.
    if (connections.size + arriving.length >= (isOutside ? maxSockets / 2 : maxSockets))
      throw new Problem(429, "too_many_sockets", "Felt holds as many sockets as it can. Poll instead.");
    arriving.push({ request, stream, head, query: new URLSearchParams(query), isOutside });
    nextGreeting ??= setImmediate(greetSome);
  }

  function greet({ request, stream, head, ...asked }: Handshake): void {
    // The handshake's answer, the first views and the greeting then leave in one packet.
    stream.cork();
    webSockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = serveSocket(socket, stream, asked, dependencies);
      connections.add(connection);
      socket.on("close", () => connections.delete(connection));
    });
    stream.uncork();
  }

  function greetSome(): void {
    for (const handshake of arriving.splice(0, GREETED_IN_A_TURN)) {
      try {
        greet(handshake);
      } catch (error) {
        handshake.stream.destroy();
        dependencies.onError(error);
      }
    }
    nextGreeting = arriving.length > 0 ? setImmediate(greetSome) : undefined;
  }

  function recheckSessions(): void {
    for (const connection of connections) connection.recheck();
  }

  function beat(due: Connection[], waitsLeft = MAX_WAITS): void {
    if (waitsLeft > 0 && dependencies.topics.isSending()) {
      nextTurn = setTimeout(beat, TURN_MS, due, waitsLeft - 1);
      return;
    }
    const frame = frameOf(JSON.stringify({ type: "heartbeat", ...dependencies.time() }));
    for (const connection of due.splice(0, BEATS_IN_A_TURN)) {
      connection.heartbeat(frame);
      // Sessions also end by expiring, and from the command line.
      if (connections.has(connection)) connection.recheck();
    }
    if (due.length > 0) nextTurn = setTimeout(beat, TURN_MS, due, waitsLeft);
  }

  let nextTurn: NodeJS.Timeout | undefined;
  const heartbeat = setInterval(() => {
    if (connections.size > 0) beat([...connections]);
  }, HEARTBEAT_MS);

  return {
    upgrade,
    count: () => connections.size + arriving.length,
    recheckSessions,
    close() {
      clearInterval(heartbeat);
      clearTimeout(nextTurn);
      for (const { stream } of arriving.splice(0)) stream.destroy();
      dependencies.topics.close();
      for (const socket of webSockets.clients) socket.terminate();
    },
  };
}
