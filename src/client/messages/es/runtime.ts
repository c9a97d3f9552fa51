// Spanish, model-translated.
import type { runtime as en } from "../en/runtime.ts";

export const runtime: typeof en = {
  thisScreenIs: "Esta pantalla es",
  soundBlocked: "Sonido bloqueado",
  pressOk: "Pulsa OK en el mando",
  soundTest: "Prueba de sonido",
};
