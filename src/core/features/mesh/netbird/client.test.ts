import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../../../test/support/http-server.ts";
import { createNetbird } from "./client.ts";
import { readSnapshot } from "./snapshot.ts";

const token = "nbp_secret";

async function given(answer, timeoutMs = 20_000) {
  const server = await listen(answer);
  onTestFinished(server.close);
  const netbird = createNetbird({ url: server.url, token }, new AbortController().signal, {
    timeoutMs,
    maxBytes: 2 ** 20,
  });
  return { server, read: () => readSnapshot(netbird).catch((error) => error) };
}

const says = (status, body, headers) => (_, response) => response.writeHead(status, headers).end(body);

test.each([
  ["a wrong token", says(401), /refused CORE_NETBIRD_TOKEN/],
  ["a token of a plain user", says(403), /must be an admin/],
  [
    "an error that repeats the token",
    says(500, `{"message":"bad\\n${token}"}`),
    /^Netbird answered 500: bad …$/,
  ],
  ["a proxy's error page", says(502, "<html>"), /answered 502, and not as Netbird does/],
  ["the dashboard's page", says(200, "<html>"), /is not as Netbird's API describes\./],
  ["a field of another kind", says(200, '[{"id":"a","settings":7}]'), /describes, at 0.settings\./],
  ["an id that would change a path", says(200, '[{"id":"../users","settings":{}}]'), /at 0.id\./],
  ["a redirect", says(302, "", { location: "/elsewhere" }), /redirects elsewhere/],
  ["a huge answer", says(200, " ".repeat(2 ** 21)), /is over 1 MB/],
  ["a closed connection", (_, response) => response.destroy(), /closed the connection/],
])("%s is one plain sentence, after one request", async (_, answer, sentence) => {
  const { server, read } = await given(answer);
  const error = await read();
  expect(error.message).toMatch(sentence);
  expect([error.stack.includes(token), error.cause]).toEqual([false, undefined]);
  expect(server.requests).toMatchObject([
    { path: "/api/accounts", headers: { authorization: `Token ${token}` } },
  ]);
});

test("an answer that never ends is given up", async () => {
  const { read } = await given((_, response) => response.writeHead(200).write("["), 100);
  expect((await read()).message).toMatch(/nothing came within 0.1 seconds/);
});

test("a short wait for a 429 is sat out, and during a long one nothing is sent", async () => {
  const waits = ["0", new Date(0).toUTCString(), "120"];
  const { server, read } = await given((_, response) =>
    response.writeHead(429, { "retry-after": waits.shift() }).end(),
  );
  for (const error of [await read(), await read()])
    expect(error).toMatchObject({ isOutage: true, message: expect.stringMatching(/fewer requests/) });
  expect(server.requests).toHaveLength(3);
});
