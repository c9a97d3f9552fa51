// V8 is tuned for a browser on a large machine. Left to itself, it would double a venue's memory.
import { setFlagsFromString } from "node:v8";

/** Call it before the server's code is loaded. Returns what to call once it serves. */
export function keepLean(): () => void {
  // Its young heap would grow to 32 MB, and its garbage to several times what is in use.
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=20");
  // What runs at start runs once. Optimising it takes longer than it saves, and 10 MB that never come back.
  setFlagsFromString("--no-opt");
  return () => setFlagsFromString("--opt");
}
