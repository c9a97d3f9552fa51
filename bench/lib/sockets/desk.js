// A desk in a process of its own, so that the crowd's work is not counted as its wait. Told to stop, it gives its worst.
import { setTimeout as sleep } from "node:timers/promises";
import { post } from "./post.js";

const [url, token, path] = process.argv.slice(2);
let [isWorking, worstMs] = [true, 0];
process.once("message", () => (isWorking = false));
for (let turn = -10; isWorking || turn % 2 !== 0; turn++) {
  const sentMs = performance.now();
  await post(url, token, `${path}/clock/${turn % 2 === 0 ? "pause" : "resume"}`);
  if (turn >= 0) worstMs = Math.max(worstMs, performance.now() - sentMs);
  if (turn === -1) process.send("ready");
  await sleep(50);
}
process.send(worstMs, () => process.exit());
