// French, model-translated.
import { duration } from "../duration.ts";
import type { clock as english } from "../en/clock.ts";

function warning(seconds: number): string {
  if (seconds === 1) return "Dernière seconde";
  if (seconds === 60) return "Dernière minute";
  if (seconds % 60 === 0) return `${seconds / 60} dernières minutes`;
  return seconds < 120
    ? `${seconds} dernières secondes`
    : `Plus que ${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

function ordinal(place: number): string {
  return place === 1 ? "1er" : `${place}e`;
}

export const clock: typeof english = {
  ordinal,
  anonymous: "Anonyme",
  connecting: "Connexion en cours",
  notFound: "Le tournoi indiqué dans l’adresse de cet écran est introuvable",
  offlineSince: (time) => `Hors ligne depuis ${time}`,
  pairingCode: "Code de l’écran",
  pairingTitle: "Associer cet écran",
  pairingHelp: "Ouvrez Screens dans la console Felt et saisissez ce code",
  scanToFollow: "Suivez sur votre mobile",
  sponsoredBy: "Avec le soutien de",

  registrationOpen: "Inscriptions ouvertes",
  startingSoon: "Début imminent",
  startsAt: (time) => `Début à ${time}`,
  startsOn: (date, time) => `Début ${date} à ${time}`,
  buyIn: "Buy-in",
  chips: (count) => `${count} jetons`,
  freeroll: "Freeroll",
  startingStack: "Tapis de départ",
  levelLength: (minutes) => `${minutes} min`,

  level: (number) => `Niveau ${number}`,
  paused: "Horloge arrêtée",
  pauseReasons: {
    ruling: "Arbitrage",
    seating: "Changements de table",
    colorUp: "Chip race",
    chipCount: "Comptage des jetons",
    deal: "Discussion d’un deal",
    announcement: "Annonce",
    technical: "Incident technique",
  },
  warning,
  elapsed: (minutes) => `Temps écoulé ${duration(minutes)}`,
  shotClock: "Shot clock",
  timeUp: "Temps",
  resumesWith: (level, countdown) => `Le niveau ${level} reprend à ${countdown} de la fin`,
  break: "Pause",
  backAt: (time) => `Reprise à ${time}`,
  blinds: "Blindes",
  limits: "Limites",
  completion: "Complément",
  ante: "Ante",
  bbAnte: "Ante BB",
  bringIn: "Bring-in",
  next: "Suivant",
  colorUp: (chip) => `Chip race\u00a0: retrait des jetons de ${chip}`,

  players: "Joueurs",
  entries: "Entrées",
  average: "Moyenne",
  bigBlinds: (count) => `${count} BB`,
  totalChips: "Jetons en jeu",
  breakIn: "Pause dans",
  rebuyCount: "Recaves",
  addOnCount: "Add-ons",
  seatListTitle: "Votre place",
  seatListKey: "Table · Siège",
  movesTitle: "Déplacements",
  countAge: (minutes) => (minutes < 1 ? "Compté à l’instant" : `Compté il y a ${duration(minutes)}`),

  prizePool: "Prize pool",
  guaranteed: "Garanti",
  provisional: "Provisoire",
  dealMade: "Les joueurs ont conclu un deal",
  rebuysOpen: "Recaves ouvertes",
  addOnsOpen: "Add-ons ouverts",
  bounty: (amount) => `Bounty ${amount}`,
  largestBounty: (amount) => `Plus gros bounty ${amount}`,
  topEnvelopes: (amounts) => `Plus gros bounties restants\u00a0: ${amounts.join(", ")}`,
  extraPrize: (place, label) => `${ordinal(place)}\u00a0: ${label}`,
  nextPayout: "Prochain gain",
  minCash: "Gain minimum",

  entriesOpen: "Inscriptions ouvertes",
  entriesCloseIn: (countdown) => `Fin des inscriptions dans ${countdown}`,
  entriesClosed: "Inscriptions closes",
  alternates: (count) => `${count} en liste d’attente`,
  placesPaid: (count) => (count === 1 ? "Le vainqueur remporte tout" : `${count} places payées`),
  calling: (numbers) => `Liste d’attente\u00a0: appel ${numbers.join(", ")}`,
  handForHand: "Main par main",
  handForHandAt: (count) => `Main par main\u00a0: à ${count} de l’argent`,
  headCount: "Comptage des joueurs",
  stayInSeats: "Merci de rester à vos places",
  bubble: "Bulle",
  fromTheMoney: (count) => `À ${count} de l’argent`,
  inTheMoney: "Dans l’argent",
  nextJump: (prize, place) => `Prochain palier\u00a0: ${prize} pour le ${ordinal(place)}`,
  finalTable: "Table finale",
  headsUp: "Heads-up",

  winner: (count) => (count === 1 ? "Vainqueur" : "Vainqueurs"),
  entryCount: (count) => `${count} entrées`,
  cancelled: "Annulé",
  cancelledHelp: "Adressez-vous à l’accueil du tournoi",
};
