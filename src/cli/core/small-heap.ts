import { setFlagsFromString } from "node:v8";

// On a large machine, V8 would grow its young heap to 32 MB, and let garbage reach several times what is in use.
setFlagsFromString("--semi-space-growth-factor=1");
setFlagsFromString("--heap-growing-percent=10");
setFlagsFromString("--optimize-for-size");
