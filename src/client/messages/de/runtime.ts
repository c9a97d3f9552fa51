// German, model-translated.
import type { runtime as en } from "../en/runtime.ts";

export const runtime: typeof en = {
  thisScreenIs: "Dieser Bildschirm ist",
  soundBlocked: "Ton ist blockiert",
  pressOk: "Bitte OK drücken",
  soundTest: "Tontest",
};
