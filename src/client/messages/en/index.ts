import { clock } from "./clock.ts";
import { lists } from "./lists.ts";
import { runtime } from "./runtime.ts";

export const en = { ...clock, ...runtime, lists };
