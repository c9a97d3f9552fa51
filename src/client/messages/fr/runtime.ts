// French, model-translated.
import type { runtime as en } from "../en/runtime.ts";

export const runtime: typeof en = {
  thisScreenIs: "Cet écran est",
  soundBlocked: "Le son est bloqué",
  pressOk: "Appuyez sur OK",
  soundTest: "Test du son",
};
