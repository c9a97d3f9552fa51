// Model-translated from the English.
import type { en } from "./en.ts";

export const fr: typeof en = {
  events: "Agenda",
  upcoming: "À venir",
  inPlay: "En cours",
  noEvents: "Rien n’est encore prévu",
  levels: "Niveaux",
  noSuchEvent: "Ce tournoi n’existe pas",
  finished: "Terminé",
  showClock: "Voir l’horloge",
  howItIsPlayed: "Comment ça se joue",
  addToCalendar: "Ajouter à mon agenda",
  subscribe: "S’abonner à l’agenda",
  toPool: (amount) => `${amount} pour la dotation`,
  fee: (amount) => `Frais ${amount}`,
  rebuy: "Recave",
  addOn: "Add-on",
  reentry: "Réinscription",
  unlimited: "Sans limite",
  upTo: (count) => `Jusqu’à ${count}`,
  entriesClose: "Fin des inscriptions",
  atStart: "Au départ",
  afterLevel: (level) => `Après le niveau ${level}`,
  afterMinutes: (minutes) => `Après ${minutes} min`,
  orAfterMinutes: (minutes) => `Au plus tard après ${minutes} min`,
  withPlayers: (count) => `Avec ${count} joueurs`,
};
