import { once } from "node:events";
import { request } from "node:http";
import { buffer, json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { createServer } from "./server.ts";
import { piecesOf } from "./streams.ts";

async function serve() {
  const app = await createServer({ version: "0" });
  const reading = vi.fn(piecesOf);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_, __, done) => done(null));
  app.post("/streamed", async ({ raw }) => ({ size: (await buffer(reading(raw, 10))).length }));
  app.post("/plain", ({ raw }) => buffer(raw).catch(() => ({})));
  app.server.connectionsCheckingInterval = 20;
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => app.close());

  function begin(path) {
    const outgoing = request(url + path, { method: "POST", agent: false });
    outgoing.on("error", () => undefined).write("12345");
    return { outgoing, reply: once(outgoing, "response").then(([response]) => json(response)) };
  }
  return { app, reading, begin };
}

test("an upload that is streamed outlasts the server's time for a request, and no other does", async () => {
  const { app, reading, begin } = await serve();
  const streamed = begin("/streamed");
  await vi.waitFor(() => expect(reading).toHaveBeenCalled(), 20_000);
  Object.assign(app.server, { requestTimeout: 50, headersTimeout: 50 });
  expect(await begin("/plain").reply).toMatchObject({ code: "request_timeout" });
  streamed.outgoing.end("678");
  expect(await streamed.reply).toEqual({ size: 8 });
});

test("an upload that states no length is stopped at the limit", async () => {
  const { outgoing, reply } = (await serve()).begin("/streamed");
  outgoing.write("678901");
  expect(await reply).toMatchObject({ status: 413, code: "body_too_large" });
});

test("a minute after an upload made inside the process, nothing is thrown", async () => {
  const { app } = await serve();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const reply = await app.inject({ method: "POST", url: "/streamed", payload: Buffer.from("12345") });
  expect(reply.json()).toEqual({ size: 5 });
  expect(() => vi.runAllTimers()).not.toThrow();
});

test("an upload that falls silent for a minute is hung up on", async () => {
  const { reading, begin } = await serve();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const { reply } = begin("/streamed");
  await vi.waitFor(() => expect(reading).toHaveBeenCalled(), 20_000);
  const outcome = reply.catch(({ code }) => code);
  vi.advanceTimersByTime(60_000);
  expect(await outcome).toBe("ECONNRESET");
});
