// Model-translated from the English.
import type { en } from "./en.ts";

export const da: typeof en = {
  events: "Kalender",
  upcoming: "Kommende",
  inPlay: "I gang",
  noEvents: "Intet er planlagt endnu",
  levels: "Levels",
  noSuchEvent: "Den turnering findes ikke",
  finished: "Slut",
  showClock: "Vis uret",
  howItIsPlayed: "Sådan spilles den",
  addToCalendar: "Føj til min kalender",
  subscribe: "Abonnér i min kalender",
  toPool: (amount) => `${amount} til puljen`,
  fee: (amount) => `Gebyr ${amount}`,
  rebuy: "Rebuy",
  addOn: "Add-on",
  reentry: "Re-entry",
  unlimited: "Ubegrænset",
  upTo: (count) => `Højst ${count}`,
  entriesClose: "Tilmelding lukker",
  atStart: "Ved start",
  afterLevel: (level) => `Efter level ${level}`,
  afterMinutes: (minutes) => `Efter ${minutes} min.`,
  orAfterMinutes: (minutes) => `Senest efter ${minutes} min.`,
  withPlayers: (count) => `Med ${count} spillere`,
};
