import type { PublicTournament } from "#contract/tournaments.ts";
import { duration } from "../duration.ts";

const pauseReasons: Record<NonNullable<PublicTournament["pauseReason"]>, string> = {
  ruling: "Floor ruling",
  seating: "Moving players",
  colorUp: "Colour up",
  chipCount: "Chip count",
  deal: "Deal talks",
  announcement: "Announcement",
  technical: "Technical fault",
};

function warning(seconds: number): string {
  if (seconds === 1) return "Last second";
  if (seconds === 60) return "Last minute";
  if (seconds % 60 === 0) return `Last ${seconds / 60} minutes`;
  return seconds < 120 ? `Last ${seconds} seconds` : `Last ${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

function ordinal(place: number): string {
  const isTeen = place % 100 >= 11 && place % 100 <= 13;
  return `${place}${(isTeen ? undefined : ["th", "st", "nd", "rd"][place % 10]) ?? "th"}`;
}

export const clock = {
  ordinal,
  anonymous: "Anonymous",
  connecting: "Connecting",
  notFound: "The tournament in this screen’s address was not found",
  offlineSince: (time: string) => `Offline since ${time}`,
  pairingCode: "Screen code",
  pairingTitle: "Pair this screen",
  pairingHelp: "Open Screens in the Felt console, and enter this code",
  scanToFollow: "Follow on your phone",
  sponsoredBy: "Sponsored by",

  registrationOpen: "Registration open",
  startingSoon: "Starting soon",
  startsAt: (time: string) => `Starts at ${time}`,
  startsOn: (date: string, time: string) => `Starts ${date}, ${time}`,
  buyIn: "Buy-in",
  chips: (count: string) => `${count} chips`,
  freeroll: "Freeroll",
  startingStack: "Starting stack",
  levelLength: (minutes: string) => `${minutes} min`,

  level: (number: number) => `Level ${number}`,
  paused: "Paused",
  pauseReasons,
  warning,
  elapsed: (minutes: number) => `Elapsed ${duration(minutes)}`,
  shotClock: "Shot clock",
  timeUp: "Time",
  resumesWith: (level: number, countdown: string) => `Level ${level} resumes with ${countdown} left`,
  break: "Break",
  backAt: (time: string) => `Back at ${time}`,
  blinds: "Blinds",
  limits: "Limits",
  completion: "Completion",
  ante: "Ante",
  bbAnte: "BB ante",
  bringIn: "Bring-in",
  next: "Next",
  colorUp: (chip: string) => `Colour up: the ${chip} chip leaves play`,

  players: "Players",
  entries: "Entries",
  average: "Average",
  bigBlinds: (count: string) => `${count} BB`,
  totalChips: "Total chips",
  breakIn: "Break in",
  rebuyCount: "Rebuys",
  addOnCount: "Add-ons",
  seatListTitle: "Find your seat",
  seatListKey: "Table · Seat",
  movesTitle: "Seat changes",
  countAge: (minutes: number) => (minutes < 1 ? "Counted just now" : `Counted ${duration(minutes)} ago`),

  prizePool: "Prize pool",
  guaranteed: "Guaranteed",
  provisional: "Provisional",
  dealMade: "The players have made a deal",
  rebuysOpen: "Rebuys open",
  addOnsOpen: "Add-ons open",
  bounty: (amount: string) => `Bounty ${amount}`,
  largestBounty: (amount: string) => `Largest bounty ${amount}`,
  topEnvelopes: (amounts: string[]) => `Top bounties left: ${amounts.join(", ")}`,
  extraPrize: (place: number, label: string) => `${ordinal(place)}: ${label}`,
  nextPayout: "Next payout",
  minCash: "Min cash",

  entriesOpen: "Entries open",
  entriesCloseIn: (countdown: string) => `Entries close in ${countdown}`,
  entriesClosed: "Entries closed",
  alternates: (count: number) => (count === 1 ? "1 alternate waiting" : `${count} alternates waiting`),
  placesPaid: (count: number) => (count === 1 ? "Winner takes all" : `${count} places paid`),
  calling: (numbers: readonly number[]) =>
    `Calling ${numbers.length === 1 ? "alternate" : "alternates"} ${numbers.join(", ")}`,
  handForHand: "Hand for hand",
  handForHandAt: (count: number) => `Hand for hand: ${count} from the money`,
  headCount: "Head count",
  stayInSeats: "Please stay in your seats",
  bubble: "Bubble",
  fromTheMoney: (count: number) => `${count} from the money`,
  inTheMoney: "In the money",
  nextJump: (prize: string, place: number) => `Next jump: ${prize} for ${ordinal(place)}`,
  finalTable: "Final table",
  headsUp: "Heads-up",

  winner: (count: number): string => (count === 1 ? "Winner" : "Winners"),
  entryCount: (count: string) => `${count} entries`,
  cancelled: "Cancelled",
  cancelledHelp: "Please see the tournament desk",
};
