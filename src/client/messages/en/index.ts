import { clock } from "./clock.ts";
import { formats } from "./formats.ts";
import { lists } from "./lists.ts";
import { runtime } from "./runtime.ts";

export const en = { ...clock, ...runtime, lists, format: formats };
