import { createHash, createPublicKey, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:https";
import { createServer as createTcpServer } from "node:net";
import { json } from "node:stream/consumers";
import { CODE_PREFIX, LINK_NAME } from "#contract/core/enrolment.ts";
import { certify, makeAuthority, makeIdentity } from "#core/platform/keys/authority.ts";

/**
 * Speaks enough of Core's link for a Leaf to join it and be sent deliveries, with no PostgreSQL. Its broker is always
 * down, so the Leaf keeps saying hello. Change `welcome` to change its answer, and `answers` to add a route.
 * Outside Vitest, `atEnd` is given whatever must be closed.
 */
export async function standInCore(atEnd) {
  atEnd ??= (await import("vitest")).onTestFinished;
  async function listening(server) {
    await once(server.listen(0, "127.0.0.1"), "listening");
    atEnd(() => void server.close());
    return `127.0.0.1:${server.address().port}`;
  }
  const authority = await makeAuthority();
  const { cert, key } = await makeIdentity(authority, { name: LINK_NAME, use: "serverAuth" });
  const venueId = "00000000-0000-4000-8000-00000000c04e";
  const [deliveries, calls] = [[], []];
  const broker = { url: await listening(createTcpServer((socket) => socket.destroy())), jwt: "" };
  const welcome = {
    ...{ name: "The Anchor", coreUrl: "https://core.example", broker, committed: 0, head: null },
    ...{ isFenced: false, superseded: 0, parked: 0, recordsPosition: null, mustRotate: false },
  };
  const issue = async ({ publicKey }) => ({
    venueId,
    certificate: await certify(authority, { name: venueId, use: "clientAuth" }, createPublicKey(publicKey)),
    apiKey: `feltcore_standin${calls.length}`,
    expiresAt: "2069-12-31T00:00:00.000Z",
  });
  const answers = {
    enrol: issue,
    rotate: issue,
    leave: () => ({}),
    hello: () => ({ ...welcome, latestDelivery: deliveries.length }),
    records({ position }) {
      welcome.recordsPosition = position ?? welcome.recordsPosition;
      return { refused: [] };
    },
    "media/missing": () => ({ ids: [] }),
    deliveries: (_, query) => ({ items: deliveries.slice(Number(query.get("after"))), hasMore: false }),
  };

  const address = await listening(
    createServer({ key, cert: cert + authority.cert }, async (request, response) => {
      const { pathname, searchParams } = new URL(request.url, "https://core.example");
      const path = pathname.replace("/api/v1/link/", "");
      const body = await json(request).catch(() => ({}));
      calls.push(path);
      if (path in answers) response.end(JSON.stringify(await answers[path](body, searchParams)));
      else request.socket.destroy();
    }),
  );
  const pin = createHash("sha256").update(new X509Certificate(authority.cert).raw).digest("base64url");
  const content = JSON.stringify([`https://${address}`, pin, "secret"]);
  return {
    ...{ venueId, welcome, answers, calls },
    code: CODE_PREFIX + Buffer.from(content).toString("base64url"),
    /** The Leaf fetches it after its next hello. */
    deliver: (kind, key, body) =>
      deliveries.push({ serial: deliveries.length + 1, kind, key, body, mediaIds: [] }),
  };
}
