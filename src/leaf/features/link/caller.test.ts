import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { createCaller } from "./caller.ts";

test("a call after its session has ended opens no connection", async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.on("error", () => undefined).end("no TLS")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const keys = { url: `https://127.0.0.1:${server.address().port}`, authority: "" };

  // The second is the control, and gives a connection of the first the time to arrive.
  for (const signal of [AbortSignal.abort(), undefined])
    await expect(createCaller(keys, "", signal).ask("POST /link/leave", {})).rejects.toThrow(
      "does not answer",
    );
  expect(connections).toBe(1);
});
