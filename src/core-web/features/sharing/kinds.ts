import Blocks from "@lucide/svelte/icons/blocks";
import Handshake from "@lucide/svelte/icons/handshake";
import Medal from "@lucide/svelte/icons/medal";
import Palette from "@lucide/svelte/icons/palette";
import type { SharedKind } from "#contract/sharing.ts";
import type { Icon } from "#web/ui/index.ts";

export const kinds: Record<SharedKind, { label: string; icon: Icon; travels: string }> = {
  template: {
    label: "Template",
    icon: Blocks,
    travels: "It comes with its chips, blinds, payouts and prices.",
  },
  league: {
    label: "League",
    icon: Medal,
    travels: "Each venue gets its seasons' dates and rules, and keeps its own members, nights and table.",
  },
  theme: {
    label: "Theme",
    icon: Palette,
    travels: "It comes with its logo and picture. Each venue chooses where to show it.",
  },
  sponsor: {
    label: "Sponsor",
    icon: Handshake,
    travels: "It shows on a venue's screens as soon as it arrives.",
  },
};
