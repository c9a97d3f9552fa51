import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { openSocket } from "#test/support/wire.ts";
import { refuseConnection } from "../http/raw.ts";
import { isOutside } from "../outside.ts";
import { serveSockets } from "./sockets.ts";
import { createTopics } from "./topics.ts";

test("the last half of the sockets is kept for the room", async () => {
  const sockets = serveSockets({ topics: createTopics(Date.now), time: () => ({}), isOutside }, 4);
  const server = createServer().on("upgrade", (request, stream, head) => {
    try {
      sockets.upgrade(request, stream, head);
    } catch (error) {
      refuseConnection(stream, error);
    }
  });
  onTestFinished(() => (sockets.close(), server.close()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const outcomes = [];
  for (const address of [...Array(3).fill("198.51.100.9"), ...Array(3).fill("192.168.1.9")]) {
    const opening = openSocket(`http://127.0.0.1:${server.address().port}`, "", {
      headers: { "x-real-ip": address },
    });
    outcomes.push(
      await opening.then(
        () => 101,
        ({ message }) => Number(message.slice(-3)),
      ),
    );
  }
  expect(outcomes).toEqual([101, 101, 429, 101, 101, 429]);
});

test("a heartbeat waits for a change to go out, but not for ever", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearTimeout", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const time = vi.fn(() => ({}));
  const topics = { ...createTopics(Date.now), isSending: () => true };
  const sockets = serveSockets({ topics, time, isOutside });
  const server = createServer().on("upgrade", sockets.upgrade);
  onTestFinished(() => (sockets.close(), server.close()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  await openSocket(`http://127.0.0.1:${server.address().port}`, "");
  time.mockClear();
  vi.advanceTimersByTime(6000);
  expect(time).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(time).toHaveBeenCalledOnce();
});
