import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

const agent = new Agent({ keepAlive: true });

/** A command as the console sends it, with less overhead than `fetch`. */
export function post(url, token, path, body = {}) {
  const headers = {
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    "idempotency-key": randomUUID(),
  };
  return new Promise((resolve, reject) => {
    request(`${url}/api/v1${path}`, { method: "POST", agent, headers }, async (response) => {
      const reply = await text(response);
      if (response.statusCode < 300) resolve(JSON.parse(reply));
      else reject(new Error(`${path}: ${reply}`));
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}
