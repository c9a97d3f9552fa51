// German, model-translated.
import type { en } from "../en/index.ts";
import { clock } from "./clock.ts";
import { formats } from "./formats.ts";
import { lists } from "./lists.ts";
import { runtime } from "./runtime.ts";

export const de: typeof en = { ...clock, ...runtime, lists, format: formats };
