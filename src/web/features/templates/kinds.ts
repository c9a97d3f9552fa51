import Blocks from "@lucide/svelte/icons/blocks";
import ChartColumnIncreasing from "@lucide/svelte/icons/chart-column-increasing";
import Coins from "@lucide/svelte/icons/coins";
import Sigma from "@lucide/svelte/icons/sigma";
import Ticket from "@lucide/svelte/icons/ticket";
import Trophy from "@lucide/svelte/icons/trophy";
import { libraryKinds, type TemplateView } from "#contract/templates.ts";
import type { BlockKind, Kind } from "#domain/structures/blocks.ts";
import type { Icon, Tone } from "#web/ui/index.ts";

interface Look {
  noun: string;
  label: string;
  icon: Icon;
  tone: Tone;
  purpose: string;
}

export const kinds: Record<Kind, Look> = {
  template: {
    ...libraryKinds.template,
    label: "Templates",
    icon: Blocks,
    tone: "neutral",
    purpose: "A template joins four blocks: blinds, a buy-in, payouts and chips.",
  },
  blindStructure: {
    ...libraryKinds.blindStructure,
    label: "Blinds",
    icon: ChartColumnIncreasing,
    tone: "info",
    purpose: "A blind structure lists the levels and breaks.",
  },
  buyinConfig: {
    ...libraryKinds.buyinConfig,
    label: "Buy-in",
    icon: Ticket,
    tone: "success",
    purpose: "A buy-in config says what players pay, what they get and until when.",
  },
  payoutStructure: {
    ...libraryKinds.payoutStructure,
    label: "Payouts",
    icon: Trophy,
    tone: "warning",
    purpose: "A payout structure shares out the pool for any size of field.",
  },
  chipSet: {
    ...libraryKinds.chipSet,
    label: "Chips",
    icon: Coins,
    tone: "break",
    purpose: "A chip set holds your chips' values and colours, and how many you own.",
  },
  pointsFormula: {
    ...libraryKinds.pointsFormula,
    label: "Points",
    icon: Sigma,
    tone: "danger",
    purpose: "A points formula scores a template's nights, in place of their season's own.",
  },
};

const blockKinds: BlockKind[] = ["blindStructure", "buyinConfig", "payoutStructure", "chipSet"];
export const allKinds: Kind[] = ["template", ...blockKinds, "pointsFormula"];

/** In an address, where the id of something not yet saved would stand. */
export const NEW = "new";

export function listHref(kind: Kind): string {
  return kind === "template" ? "/templates" : `/templates/${libraryKinds[kind].path}`;
}

export function itemHref(kind: Kind, id: string): string {
  return `/templates/${libraryKinds[kind].path}/${id}`;
}

export function kindAt(path: string | undefined): Kind | undefined {
  return allKinds.find((kind) => libraryKinds[kind].path === path);
}

/** A satellite pays in seats, whatever payout structure its template holds. */
export function blocksOf({ format }: Pick<TemplateView, "format">): BlockKind[] {
  return blockKinds.filter((kind) => kind !== "payoutStructure" || format.kind !== "satellite");
}
