// Model-translated from the English.
import type { en } from "./en.ts";

export const es: typeof en = {
  events: "Agenda",
  upcoming: "Próximos",
  inPlay: "En juego",
  noEvents: "Aún no hay nada previsto",
  levels: "Niveles",
  noSuchEvent: "Ese torneo no existe",
  finished: "Terminado",
  showClock: "Ver el reloj",
  howItIsPlayed: "Cómo se juega",
  addToCalendar: "Añadir a mi calendario",
  subscribe: "Suscribirme al calendario",
  toPool: (amount) => `${amount} al bote`,
  fee: (amount) => `Comisión ${amount}`,
  rebuy: "Recompra",
  addOn: "Add-on",
  reentry: "Reentrada",
  unlimited: "Sin límite",
  upTo: (count) => `Hasta ${count}`,
  entriesClose: "Cierre del registro",
  atStart: "Al empezar",
  afterLevel: (level) => `Tras el nivel ${level}`,
  afterMinutes: (minutes) => `Tras ${minutes} min`,
  orAfterMinutes: (minutes) => `Como tarde, tras ${minutes} min`,
  withPlayers: (count) => `Con ${count} jugadores`,
};
