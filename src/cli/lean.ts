// V8 is tuned for a browser on a large machine. Left to itself, it would double a venue's memory.
import { setFlagsFromString } from "node:v8";

/** The young heap would grow to 32 MB, and garbage to several times what is in use. */
export function keepHeapSmall(garbagePercent: number): void {
  const holdYoungHeap = (): void => setFlagsFromString("--semi-space-growth-factor=1");
  holdYoungHeap();
  // V8 sets it back, for the whole process, whenever a thread starts.
  process.on("worker", (worker) => worker.once("online", holdYoungHeap));
  setFlagsFromString(`--heap-growing-percent=${garbagePercent}`);
}

/** Call it before the server's code is loaded. Returns what to call once it serves. */
export function keepLean(): () => void {
  keepHeapSmall(20);
  // What runs at start runs once. Optimising it takes longer than it saves, and 10 MB that never come back.
  setFlagsFromString("--no-opt");
  return () => setFlagsFromString("--opt");
}
