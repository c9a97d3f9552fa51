// Danish, model-translated.
import { duration } from "../duration.ts";
import type { clock as english } from "../en/clock.ts";

function warning(seconds: number): string {
  if (seconds === 1) return "Sidste sekund";
  if (seconds === 60) return "Sidste minut";
  if (seconds % 60 === 0) return `Sidste ${seconds / 60} minutter`;
  return seconds < 120
    ? `Sidste ${seconds} sekunder`
    : `Sidste ${Math.floor(seconds / 60)} min. ${seconds % 60} sek.`;
}

function ordinal(place: number): string {
  return `${place}.`;
}

export const clock: typeof english = {
  ordinal,
  anonymous: "Anonym",
  connecting: "Forbinder",
  notFound: "Turneringen i skærmens adresse blev ikke fundet",
  offlineSince: (time) => `Offline siden ${time}`,
  pairingCode: "Skærmkode",
  pairingTitle: "Tilknyt denne skærm",
  pairingHelp: "Åbn Screens i Felt-konsollen, og indtast denne kode",
  scanToFollow: "Følg med på mobilen",
  sponsoredBy: "Sponsoreret af",

  registrationOpen: "Tilmelding åben",
  startingSoon: "Starter snart",
  startsAt: (time) => `Starter kl. ${time}`,
  startsOn: (date, time) => `Starter ${date} kl. ${time}`,
  buyIn: "Buy-in",
  chips: (count) => `${count} chips`,
  freeroll: "Freeroll",
  startingStack: "Startstak",
  levelLength: (minutes) => `${minutes} min.`,

  level: (number) => `Level ${number}`,
  paused: "Uret er stoppet",
  pauseReasons: {
    ruling: "Floor-afgørelse",
    seating: "Spillere flyttes",
    colorUp: "Chip race",
    chipCount: "Chipoptælling",
    deal: "Deal forhandles",
    announcement: "Meddelelse",
    technical: "Teknisk fejl",
  },
  warning,
  elapsed: (minutes) => `Spilletid ${duration(minutes, "t.", "min.")}`,
  shotClock: "Shot clock",
  timeUp: "Tid",
  resumesWith: (level, countdown) => `Level ${level} fortsætter med ${countdown} tilbage`,
  break: "Pause",
  backAt: (time) => `Tilbage kl. ${time}`,
  blinds: "Blinds",
  limits: "Limits",
  completion: "Completion",
  ante: "Ante",
  bbAnte: "BB-ante",
  bringIn: "Bring-in",
  next: "Næste",
  colorUp: (chip) => `Chip race: ${chip}-chippen udgår`,

  players: "Spillere",
  entries: "Tilmeldte",
  average: "Snitstak",
  bigBlinds: (count) => `${count} BB`,
  totalChips: "Chips i spil",
  breakIn: "Pause om",
  rebuyCount: "Rebuys",
  addOnCount: "Add-ons",
  seatListTitle: "Find din plads",
  seatListKey: "Bord · Plads",
  movesTitle: "Flytninger",
  countAge: (minutes) =>
    minutes < 1 ? "Netop optalt" : `Optalt for ${duration(minutes, "t.", "min.")} siden`,

  prizePool: "Præmiepulje",
  guaranteed: "Garanteret",
  provisional: "Foreløbig",
  dealMade: "Spillerne har indgået en deal",
  rebuysOpen: "Åbent for rebuys",
  addOnsOpen: "Åbent for add-ons",
  bounty: (amount) => `Bounty ${amount}`,
  largestBounty: (amount) => `Største bounty ${amount}`,
  topEnvelopes: (amounts) => `Største bounties tilbage: ${amounts.join(", ")}`,
  extraPrize: (place, label) => `${place}.-plads: ${label}`,
  nextPayout: "Næste præmie",
  minCash: "Mindste præmie",

  entriesOpen: "Tilmelding åben",
  entriesCloseIn: (countdown) => `Tilmelding lukker om ${countdown}`,
  entriesClosed: "Tilmelding lukket",
  alternates: (count) => `${count} på venteliste`,
  placesPaid: (count) => (count === 1 ? "Vinderen tager alt" : `${count} præmiepladser`),
  calling: (numbers) => `Venteliste: vi kalder nr. ${numbers.join(", ")}`,
  handForHand: "Hånd for hånd",
  handForHandAt: (count) => `Hånd for hånd: ${count} fra pengene`,
  headCount: "Optælling",
  stayInSeats: "Bliv venligst siddende",
  bubble: "Boblen",
  fromTheMoney: (count) => `${count} fra pengene`,
  inTheMoney: "I pengene",
  nextJump: (prize, place) => `Næste præmiehop: ${prize} til nr. ${place}`,
  finalTable: "Finalebord",
  headsUp: "Heads-up",

  winner: (count) => (count === 1 ? "Vinder" : "Vindere"),
  entryCount: (count) => `${count} tilmeldinger`,
  cancelled: "Aflyst",
  cancelledHelp: "Henvend dig til turneringsledelsen",
};
