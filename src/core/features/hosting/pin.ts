import { once } from "node:events";
import { request, type IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import type { ProblemBody } from "#contract/common.ts";
import type { HostedPin } from "#contract/core/hosting.ts";
import { refuse } from "#domain/refusal.ts";
import { PEER_HEADER, peerToken, PIN_PATH } from "../../platform/hosts.ts";
import type { Secrets } from "../../platform/secrets.ts";

const WAIT_MS = 20_000;

export interface Owner {
  id: string;
  url: string;
  hostName: string;
}

/** Only its owner may write to a venue, so that is who makes the PIN. Core keeps no copy. */
export async function askForPin(secrets: Secrets, { id, url, hostName }: Owner): Promise<HostedPin> {
  async function ask(): Promise<[status: number | undefined, body: unknown]> {
    const headers = { host: hostName, [PEER_HEADER]: peerToken(secrets, id) };
    const sent = request(url + PIN_PATH, {
      method: "POST",
      headers,
      agent: false,
      signal: AbortSignal.timeout(WAIT_MS),
    });
    const [response] = (await once(sent.on("error", () => undefined).end(), "response")) as [IncomingMessage];
    return [response.statusCode, await json(response)];
  }
  const [status, body] = await ask().catch(() =>
    refuse("host_failed", "The venue's host does not answer. Try again shortly."),
  );
  return status === 200 ? (body as HostedPin) : refuse("host_failed", (body as ProblemBody).detail);
}
