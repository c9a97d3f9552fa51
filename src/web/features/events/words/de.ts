// Model-translated from the English.
import type { en } from "./en.ts";

export const de: typeof en = {
  events: "Termine",
  upcoming: "Demnächst",
  inPlay: "Läuft",
  noEvents: "Noch nichts geplant",
  levels: "Level",
  noSuchEvent: "Dieses Turnier gibt es nicht",
  finished: "Beendet",
  showClock: "Uhr anzeigen",
  howItIsPlayed: "So wird gespielt",
  addToCalendar: "In meinen Kalender",
  subscribe: "Im Kalender abonnieren",
  toPool: (amount) => `${amount} in den Preispool`,
  fee: (amount) => `Gebühr ${amount}`,
  rebuy: "Rebuy",
  addOn: "Add-on",
  reentry: "Re-Entry",
  unlimited: "Unbegrenzt",
  upTo: (count) => `Bis zu ${count}`,
  entriesClose: "Anmeldeschluss",
  atStart: "Zum Start",
  afterLevel: (level) => `Nach Level ${level}`,
  afterMinutes: (minutes) => `Nach ${minutes} Min.`,
  orAfterMinutes: (minutes) => `Spätestens nach ${minutes} Min.`,
  withPlayers: (count) => `Bei ${count} Spielern`,
};
