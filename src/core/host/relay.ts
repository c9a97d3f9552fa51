import { Agent, request, type ClientRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { pipeline } from "node:stream";
import type { Asked, Relay } from "#leaf/platform/http/front.ts";
import { refuseConnection } from "#leaf/platform/http/raw.ts";
import { problemFor } from "#leaf/platform/http/problem.ts";
import { siteOf } from "#leaf/platform/http/site.ts";
import { receiveSlowly } from "#leaf/platform/http/streams.ts";
import { PEER_HEADER, peerToken } from "../platform/hosts.ts";
import type { Secrets } from "../platform/secrets.ts";
import type { Peer } from "./directory.ts";
import { isForPerson, noticeOf } from "./notice.ts";
import { isMoving } from "./problems.ts";

/** The scheme and the address that the first host saw. Believed only beside the peer's token. */
export const BROWSER_HEADER = "felt-browser";

/** These belong to one connection, or have been acted on already. */
const NOT_PASSED_ON = /^(connection|keep-alive|expect|x-forwarded-.*)$/;

const passedOn = ({ headers }: IncomingMessage): IncomingMessage["headers"] =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED_ON.test(name)));

export function sendJson(response: ServerResponse, status: number, body: object): void {
  const type = status < 400 ? "application/json" : "application/problem+json";
  response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(JSON.stringify(body));
}

export interface Relays {
  to: (peer: Peer, venueId: string, asked: Asked) => Relay;
  /** Breaks off what still goes to a former owner, which may be frozen and never answer. */
  keepOnly: (isOwner: (venueId: string, hostId: string) => boolean) => void;
  close: () => void;
}

export function createRelays(secrets: Secrets): Relays {
  const agent = new Agent({ keepAlive: true, timeout: 30_000 });
  const underWay = new Set<{ venueId: string; hostId: string; end: () => unknown }>();

  function to({ id: hostId, url }: Peer, venueId: string, { raw, ip = "" }: Asked): Relay {
    const send = (more: object = {}): ClientRequest =>
      request(url, {
        ...{ agent, method: raw.method, path: raw.url },
        headers: {
          ...passedOn(raw),
          ...more,
          [PEER_HEADER]: peerToken(secrets, hostId),
          [BROWSER_HEADER]: `${siteOf(raw).protocol} ${ip}`,
        },
      });
    function follow(near: Pick<ServerResponse, "destroyed"> & NodeJS.EventEmitter, end: () => unknown): void {
      const relay = { venueId, hostId, end };
      if (near.destroyed) end();
      else underWay.add(relay);
      near.once("close", () => underWay.delete(relay) && end());
    }

    return {
      relay(_, response) {
        const sent = send();
        follow(response, () => response.writableFinished || sent.destroy());
        receiveSlowly(raw);
        sent.on("response", (answer) => {
          pipeline(answer, response.writeHead(answer.statusCode ?? 502, passedOn(answer)), () => undefined);
        });
        sent.on("error", () => {
          raw.unpipe(sent).resume();
          if (response.headersSent) return;
          response.setHeader("retry-after", 1);
          if (isForPerson(raw)) noticeOf(isMoving()).relay(raw, response);
          else sendJson(response, 503, problemFor(isMoving()));
        });
        raw.pipe(sent);
      },
      upgrade(_, near, head) {
        const sent = send({ connection: "upgrade" });
        let end = (): unknown => sent.destroy();
        follow(near, () => end());
        const opening = ({ statusCode = 502, statusMessage = "", rawHeaders }: IncomingMessage): string =>
          `HTTP/1.1 ${statusCode} ${statusMessage}\r\n${rawHeaders.map((part, at) => part + (at % 2 ? "\r\n" : ": ")).join("")}\r\n`;
        sent.on("upgrade", (answer, far, rest) => {
          end = () => far.destroy();
          near.write(Buffer.concat([Buffer.from(opening(answer)), rest]));
          far.setTimeout(0).setNoDelay().write(head);
          pipeline(near, far, near, () => [near.destroy(), far.destroy()]);
        });
        sent.on("response", (answer) => {
          near.write(opening(answer));
          pipeline(answer, near, () => near.destroy());
        });
        sent.on("error", () => refuseConnection(near, isMoving())).end();
      },
    };
  }

  function keepOnly(isOwner: Parameters<Relays["keepOnly"]>[0]): void {
    for (const { venueId, hostId, end } of underWay) if (!isOwner(venueId, hostId)) end();
  }

  return {
    to,
    keepOnly,
    close() {
      keepOnly(() => false);
      agent.destroy();
    },
  };
}
