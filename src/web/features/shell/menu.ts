import UserRound from "@lucide/svelte/icons/user-round";
import type { Role } from "#domain/roles.ts";
import type { Menu } from "#web/features/palette/index.ts";
import { current } from "#web/features/tournament/index.ts";
import {
  boxPages,
  isOffered,
  newTournament,
  tabs,
  tournamentPages,
  venuePages,
  type Destination,
} from "./navigation.ts";
import { playActions } from "./quick-actions.ts";

/** Reached from the page whose path theirs goes on from. */
const innerPages: { label: string; href: string; role?: Role }[] = [
  { label: "Moves", href: "/tables/moves" },
  { label: "Pay out", href: "/financials?show=tabs" },
  { label: "Deal", href: "/financials/deal" },
  { label: "Import players", href: "/directory/import", role: "floor" },
  { label: "TV themes", href: "/screens/themes" },
  { label: "Sponsors", href: "/screens/sponsors" },
  { label: "Playlists", href: "/signage/playlists" },
  { label: "Signage calendar", href: "/signage/calendar" },
  { label: "AI set-up", href: "/signage/ai", role: "admin" },
  { label: "Webhooks", href: "/automation/webhooks", role: "admin" },
  { label: "Night's report", href: "/drawers/report" },
  { label: "Season fund", href: "/drawers/season" },
  { label: "Blueprints", href: "/room/blueprints" },
  { label: "Try a points formula", href: "/calculators/points" },
  { label: "Single sign-on", href: "/staff/sign-on" },
  { label: "HTTPS", href: "/connect/https", role: "admin" },
];

const ownPage: Destination = {
  label: "Your account",
  href: "/more",
  icon: UserRound,
  role: "viewer",
  words: "change pin passphrase more",
};

function withInner(outer: Destination): Destination[] {
  const inner = innerPages.filter(({ href }) =>
    ["/", "?"].some((next) => href.startsWith(outer.href + next)),
  );
  return [outer, ...inner.map((page) => ({ ...outer, words: outer.label, ...page }))];
}

const pages = [...tabs, ...tournamentPages, newTournament, ...venuePages, ...boxPages, ownPage].flatMap(
  withInner,
);

/** What the palette and the shortcuts can reach now. */
export function menu(): Menu {
  const actions = current.tournament ? playActions(current.tournament).reverse() : [];
  return { actions, pages: pages.filter(isOffered) };
}
