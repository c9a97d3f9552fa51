import { once } from "node:events";
import { request } from "node:https";
import { text } from "node:stream/consumers";
import { EPOCH_HEADER, LINK_NAME } from "#contract/core/enrolment.ts";

/** With whatever keys are given, and none of a Leaf's own manners. */
export async function callLink(core, route, { cert, key, apiKey, epoch = "" }, body = {}) {
  const [method, path] = route.split(" ");
  const sent = request(`${core.urls.link}/api/v1${path}`, {
    ...{ method, cert, key, agent: false, ca: core.servers.keyring.authority.cert, servername: LINK_NAME },
    headers: {
      "content-type": "application/json",
      [EPOCH_HEADER]: epoch,
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    },
  });
  const [response] = await once(
    sent.end(
      ["GET", "DELETE"].includes(method) ? undefined : Buffer.isBuffer(body) ? body : JSON.stringify(body),
    ),
    "response",
  );
  return { status: response.statusCode, text: await text(response) };
}
