// Danish, model-translated.
import type { runtime as en } from "../en/runtime.ts";

export const runtime: typeof en = {
  thisScreenIs: "Denne skærm er",
  soundBlocked: "Lyden er blokeret",
  pressOk: "Tryk OK på fjernbetjeningen",
  soundTest: "Lydtest",
};
