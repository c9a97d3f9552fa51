// German, model-translated.
import { duration } from "../duration.ts";
import type { clock as english } from "../en/clock.ts";

function warning(seconds: number): string {
  if (seconds === 1) return "Letzte Sekunde";
  if (seconds === 60) return "Letzte Minute";
  if (seconds % 60 === 0) return `Letzte ${seconds / 60} Minuten`;
  return seconds < 120
    ? `Letzte ${seconds} Sekunden`
    : `Letzte ${Math.floor(seconds / 60)} Min. ${seconds % 60} Sek.`;
}

function ordinal(place: number): string {
  return `${place}.`;
}

export const clock: typeof english = {
  ordinal,
  anonymous: "Anonym",
  connecting: "Verbindung wird hergestellt",
  notFound: "Das Turnier in der Adresse dieses Bildschirms wurde nicht gefunden",
  offlineSince: (time) => `Offline seit ${time}`,
  pairingCode: "Kopplungscode",
  pairingTitle: "Diesen Bildschirm koppeln",
  pairingHelp: "In der Felt-Konsole Screens öffnen und diesen Code eingeben",
  scanToFollow: "Am Handy verfolgen",
  sponsoredBy: "Präsentiert von",

  registrationOpen: "Anmeldung offen",
  startingSoon: "Beginnt in Kürze",
  startsAt: (time) => `Beginn um ${time}`,
  startsOn: (date, time) => `Beginn ${date}, ${time}`,
  buyIn: "Buy-in",
  chips: (count) => `${count} Chips`,
  freeroll: "Freeroll",
  startingStack: "Startstack",
  levelLength: (minutes) => `${minutes} Min.`,

  level: (number) => `Level ${number}`,
  paused: "Angehalten",
  pauseReasons: {
    ruling: "Floor-Entscheidung",
    seating: "Spieler werden umgesetzt",
    colorUp: "Chip Race",
    chipCount: "Chipcount",
    deal: "Deal-Verhandlung",
    announcement: "Durchsage",
    technical: "Technische Störung",
  },
  warning,
  elapsed: (minutes) => `Spielzeit ${duration(minutes, "Std.", "Min.")}`,
  shotClock: "Shot Clock",
  timeUp: "Zeit",
  resumesWith: (level, countdown) => `Level ${level} geht mit ${countdown} weiter`,
  break: "Pause",
  backAt: (time) => `Weiter um ${time}`,
  blinds: "Blinds",
  limits: "Limits",
  completion: "Completion",
  ante: "Ante",
  bbAnte: "BB-Ante",
  bringIn: "Bring-in",
  next: "Danach",
  colorUp: (chip) => `Chip Race: ${chip}er-Chips gehen raus`,

  players: "Spieler",
  entries: "Entries",
  average: "Average",
  bigBlinds: (count) => `${count} BB`,
  totalChips: "Chips im Spiel",
  breakIn: "Pause in",
  rebuyCount: "Rebuys",
  addOnCount: "Add-ons",
  seatListTitle: "Sitzplätze",
  seatListKey: "Tisch · Platz",
  movesTitle: "Platzwechsel",
  countAge: (minutes) => (minutes < 1 ? "Gerade gezählt" : `Stand vor ${duration(minutes, "Std.", "Min.")}`),

  prizePool: "Preispool",
  guaranteed: "Garantiert",
  provisional: "Vorläufig",
  dealMade: "Die Spieler haben einen Deal gemacht",
  rebuysOpen: "Rebuys möglich",
  addOnsOpen: "Add-ons möglich",
  bounty: (amount) => `Bounty ${amount}`,
  largestBounty: (amount) => `Höchste Bounty ${amount}`,
  topEnvelopes: (amounts) => `Höchste offene Bountys: ${amounts.join(", ")}`,
  extraPrize: (place, label) => `${place}. Platz: ${label}`,
  nextPayout: "Nächster Preis",
  minCash: "Min-Cash",

  entriesOpen: "Late Reg offen",
  entriesCloseIn: (countdown) => `Late Reg endet in ${countdown}`,
  entriesClosed: "Anmeldung geschlossen",
  alternates: (count) => `${count} auf der Warteliste`,
  placesPaid: (count) => (count === 1 ? "Der Sieger bekommt alles" : `${count} bezahlte Plätze`),
  calling: (numbers) => `Warteliste: Aufruf Nr. ${numbers.join(", ")}`,
  handForHand: "Hand for Hand",
  handForHandAt: (count) => `Hand for Hand: noch ${count} bis zum Geld`,
  headCount: "Spielerzählung",
  stayInSeats: "Bitte sitzen bleiben",
  bubble: "Bubble",
  fromTheMoney: (count) => `Noch ${count} bis zum Geld`,
  inTheMoney: "Im Geld",
  nextJump: (prize, place) => `Nächster Preissprung: ${prize} für Platz ${place}`,
  finalTable: "Final Table",
  headsUp: "Heads-up",

  winner: () => "Sieger",
  entryCount: (count) => `${count} Entries`,
  cancelled: "Abgesagt",
  cancelledHelp: "Bitte bei der Turnierleitung melden",
};
