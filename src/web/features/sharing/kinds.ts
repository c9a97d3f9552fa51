import Blocks from "@lucide/svelte/icons/blocks";
import Handshake from "@lucide/svelte/icons/handshake";
import Medal from "@lucide/svelte/icons/medal";
import Palette from "@lucide/svelte/icons/palette";
import type { SharedKind } from "#contract/sharing.ts";
import { api } from "#web/platform/index.ts";
import type { Icon } from "#web/ui/index.ts";

interface Look {
  label: string;
  icon: Icon;
  hrefOf: (id: string) => string;
  load: () => Promise<{ id: string; name: string; isBuiltin?: boolean }[]>;
}

export const kinds: Record<SharedKind, Look> = {
  template: {
    label: "Template",
    icon: Blocks,
    hrefOf: (id) => `/templates/tournament-templates/${id}`,
    load: () => api.all("GET /tournament-templates"),
  },
  league: {
    label: "League",
    icon: Medal,
    hrefOf: (id) => `/leagues/${id}`,
    load: () => api.all("GET /leagues"),
  },
  theme: {
    label: "Theme",
    icon: Palette,
    hrefOf: (id) => `/screens/themes?theme=${id}`,
    load: () => api.all("GET /themes"),
  },
  sponsor: {
    label: "Sponsor",
    icon: Handshake,
    hrefOf: () => "/screens/sponsors",
    load: () => api.all("GET /sponsors"),
  },
};
