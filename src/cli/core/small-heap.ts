import { setFlagsFromString } from "node:v8";
import { keepHeapSmall } from "../lean.ts";

keepHeapSmall(10);
setFlagsFromString("--optimize-for-size");
