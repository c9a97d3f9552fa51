import Activity from "@lucide/svelte/icons/activity";
import Armchair from "@lucide/svelte/icons/armchair";
import Banknote from "@lucide/svelte/icons/banknote";
import Blocks from "@lucide/svelte/icons/blocks";
import BookUser from "@lucide/svelte/icons/book-user";
import Calculator from "@lucide/svelte/icons/calculator";
import CalendarDays from "@lucide/svelte/icons/calendar-days";
import Coins from "@lucide/svelte/icons/coins";
import DatabaseBackup from "@lucide/svelte/icons/database-backup";
import FolderInput from "@lucide/svelte/icons/folder-input";
import Gauge from "@lucide/svelte/icons/gauge";
import Globe from "@lucide/svelte/icons/globe";
import Hand from "@lucide/svelte/icons/hand";
import IdCard from "@lucide/svelte/icons/id-card";
import KeyRound from "@lucide/svelte/icons/key-round";
import LayoutGrid from "@lucide/svelte/icons/layout-grid";
import MapIcon from "@lucide/svelte/icons/map";
import Medal from "@lucide/svelte/icons/medal";
import Megaphone from "@lucide/svelte/icons/megaphone";
import Network from "@lucide/svelte/icons/network";
import Package from "@lucide/svelte/icons/package";
import Plus from "@lucide/svelte/icons/plus";
import Printer from "@lucide/svelte/icons/printer";
import ScrollText from "@lucide/svelte/icons/scroll-text";
import Share2 from "@lucide/svelte/icons/share-2";
import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
import Store from "@lucide/svelte/icons/store";
import Swords from "@lucide/svelte/icons/swords";
import Ticket from "@lucide/svelte/icons/ticket";
import Timer from "@lucide/svelte/icons/timer";
import Trophy from "@lucide/svelte/icons/trophy";
import Tv from "@lucide/svelte/icons/tv";
import Users from "@lucide/svelte/icons/users";
import Wallet from "@lucide/svelte/icons/wallet";
import Waypoints from "@lucide/svelte/icons/waypoints";
import Wifi from "@lucide/svelte/icons/wifi";
import Zap from "@lucide/svelte/icons/zap";
import type { Role } from "#domain/roles.ts";
import { erasures } from "#web/features/erasure/index.ts";
import { core } from "#web/features/link/index.ts";
import { seriesToAnswer } from "#web/features/series/index.ts";
import { current } from "#web/features/tournament/index.ts";
import { health } from "#web/features/upkeep/index.ts";
import { can, venue } from "#web/platform/index.ts";
import type { Icon } from "#web/ui/index.ts";

export interface Destination {
  label: string;
  href: string;
  icon: Icon;
  role: Role;
  /** What else the palette finds it by. */
  words?: string;
  /** Left out of the menus while a counts-only tournament is on screen. */
  needsNames?: boolean;
  /** In the menus only once the venue has joined a Core. */
  needsCore?: boolean;
  /** In the menus only while the tournament on screen is played in these. */
  needs?: "rounds" | "days";
}

/** A phone's tabs, and the top of a laptop's sidebar. */
export const tabs: Destination[] = [
  { label: "Overview", href: "/", icon: Gauge, role: "viewer", words: "home" },
  { label: "Players", href: "/players", icon: Users, role: "viewer", needsNames: true },
  {
    label: "Tables",
    href: "/tables",
    icon: LayoutGrid,
    role: "viewer",
    words: "seats seating balance",
    needsNames: true,
  },
  {
    label: "Financials",
    href: "/financials",
    icon: Banknote,
    role: "viewer",
    words: "money payouts prizes pool",
  },
];

/** Under More on a phone. */
export const tournamentPages: Destination[] = [
  { label: "Rounds", href: "/rounds", icon: Network, role: "viewer", needs: "rounds" },
  { label: "Days and bags", href: "/days", icon: Package, role: "viewer", needs: "days" },
  { label: "Clock", href: "/clock", icon: Timer, role: "viewer" },
  {
    label: "Floor",
    href: "/floor",
    icon: Hand,
    role: "viewer",
    words: "alternates bubble penalties hand for hand",
    needsNames: true,
  },
  {
    label: "Knockouts",
    href: "/knockouts",
    icon: Swords,
    role: "viewer",
    words: "bounties",
    needsNames: true,
  },
  { label: "Chips", href: "/chips", icon: Coins, role: "viewer", words: "colour up" },
  {
    label: "Tournament settings",
    href: "/settings",
    icon: SlidersHorizontal,
    role: "floor",
    words: "blinds levels structure payouts",
  },
];

const venueGroups: Record<string, Destination[]> = {
  Venue: [
    { label: "Tournaments", href: "/tournaments", icon: Trophy, role: "viewer" },
    { label: "Lobby", href: "/lobby", icon: CalendarDays, role: "viewer", words: "schedule reservations" },
    { label: "Leagues", href: "/leagues", icon: Medal, role: "viewer", words: "seasons standings points" },
    { label: "Series", href: "/series", icon: MapIcon, role: "viewer", needsCore: true },
    { label: "Directory", href: "/directory", icon: BookUser, role: "viewer", words: "all players members" },
    { label: "Drawers", href: "/drawers", icon: Wallet, role: "cashier", words: "cash float till count up" },
    { label: "Tickets", href: "/tickets", icon: Ticket, role: "viewer" },
    { label: "Calculators", href: "/calculators", icon: Calculator, role: "viewer", words: "icm" },
  ],
  Displays: [
    { label: "Screens", href: "/screens", icon: Tv, role: "viewer", words: "tv displays pair" },
    { label: "Signage", href: "/signage", icon: Megaphone, role: "viewer", words: "signs adverts" },
    { label: "Automation", href: "/automation", icon: Zap, role: "floor", words: "rules" },
  ],
  "Set-up": [
    { label: "Templates", href: "/templates", icon: Blocks, role: "floor" },
    { label: "Room", href: "/room", icon: Armchair, role: "floor" },
    { label: "Printers", href: "/printers", icon: Printer, role: "cashier" },
    { label: "Staff", href: "/staff", icon: IdCard, role: "admin", words: "operators roles pin" },
    { label: "Venue", href: "/venue", icon: Store, role: "admin", words: "currency time zone" },
    { label: "Sharing", href: "/sharing", icon: Share2, role: "admin", needsCore: true },
    {
      label: "Import history",
      href: "/import",
      icon: FolderInput,
      role: "admin",
      words: "tournament director tdd",
    },
    { label: "API access", href: "/api-access", icon: KeyRound, role: "admin" },
    { label: "Audit trail", href: "/audit", icon: ScrollText, role: "admin" },
  ],
};

export const venuePages = Object.values(venueGroups).flat();

export const boxPages: Destination[] = [
  { label: "Connect a device", href: "/connect", icon: Wifi, role: "viewer", words: "wifi phone address qr" },
  { label: "Health", href: "/health", icon: Activity, role: "floor" },
  { label: "Backups", href: "/backups", icon: DatabaseBackup, role: "admin", words: "restore" },
  { label: "Core", href: "/core", icon: Waypoints, role: "floor" },
  { label: "Remote access", href: "/remote-access", icon: Globe, role: "admin" },
];

/** In no menu, but it has a role all the same. */
export const newTournament: Destination = {
  label: "New tournament",
  href: "/tournaments/new",
  icon: Plus,
  role: "floor",
};

export function isOffered({ role, needsNames, needsCore, needs }: Destination): boolean {
  if (needsCore && !core.isJoined) return false;
  const view = current.tournament?.view;
  return can(role) && !(needsNames && view?.isCountsOnly) && (!needs || Boolean(view?.format[needs]));
}

/** The menu below the tournament's own pages, as this operator gets it. */
export function offeredGroups(): { title: string; pages: Destination[] }[] {
  return Object.entries({ ...venueGroups, [venue.current.isHosted ? "Hosting" : "The box"]: boxPages })
    .map(([title, pages]) => ({ title, pages: pages.filter(isOffered) }))
    .filter(({ pages }) => pages.length > 0);
}

export function needsLook({ href }: Pick<Destination, "href">): boolean {
  return href === "/health" && can("floor") && health.current?.hasFault === true;
}

/** How many things wait for an admin's answer there. */
export function waitingAt({ href }: Pick<Destination, "href">): number {
  if (href === "/series") return can("admin") ? seriesToAnswer() : 0;
  return href === "/directory" && can("admin") ? (erasures.current?.requests.length ?? 0) : 0;
}

export function isAt(pathname: string, { href }: Pick<Destination, "href">): boolean {
  return pathname === href || pathname.startsWith(`${href}/`);
}
