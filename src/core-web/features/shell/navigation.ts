import IdCard from "@lucide/svelte/icons/id-card";
import LayoutDashboard from "@lucide/svelte/icons/layout-dashboard";
import MapIcon from "@lucide/svelte/icons/map";
import Network from "@lucide/svelte/icons/network";
import ScrollText from "@lucide/svelte/icons/scroll-text";
import Server from "@lucide/svelte/icons/server";
import Share2 from "@lucide/svelte/icons/share-2";
import Store from "@lucide/svelte/icons/store";
import type { Icon } from "#web/ui/index.ts";

export interface Destination {
  label: string;
  href: string;
  icon: Icon;
}

/** In the header of every page outside /admin. */
export const peoplePages: Destination[] = [
  { label: "Profile", href: "/", icon: IdCard },
  { label: "Series", href: "/series", icon: MapIcon },
];

/** On a phone the first four are tabs, and the rest are under More. */
export const adminPages: Destination[] = [
  { label: "Overview", href: "/admin", icon: LayoutDashboard },
  { label: "Venues", href: "/admin/venues", icon: Store },
  { label: "Hosting", href: "/admin/hosting", icon: Server },
  { label: "Sharing", href: "/admin/sharing", icon: Share2 },
  { label: "Mesh", href: "/admin/mesh", icon: Network },
  { label: "Profiles", href: "/admin/people", icon: IdCard },
  { label: "Series", href: "/admin/series", icon: MapIcon },
  { label: "Activity", href: "/admin/activity", icon: ScrollText },
];

export const isWithin = (path: string, href: string): boolean => path === href || path.startsWith(`${href}/`);

/** The overview holds only itself. */
export const isAt = (path: string, { href }: Destination): boolean =>
  href === "/admin" ? path === href : isWithin(path, href);
