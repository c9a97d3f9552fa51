import type { MeshPlace, MeshState } from "#contract/core/mesh-admin.ts";
import type { VenueMesh } from "#contract/core/mesh.ts";
import { formatAgo } from "#core-web/platform/index.ts";
import { counted } from "#domain/words.ts";
import type { Tone } from "#web/ui/index.ts";

export const STATES: Record<MeshState, { label: string; tone: Tone }> = {
  trouble: { label: "In trouble", tone: "danger" },
  drifted: { label: "Drifted", tone: "warning" },
  preparing: { label: "Preparing", tone: "info" },
  ready: { label: "Not joined", tone: "info" },
  connected: { label: "Connected", tone: "success" },
  away: { label: "Away", tone: "warning" },
  withdrawing: { label: "Withdrawing", tone: "warning" },
  withdrawn: { label: "Withdrawn", tone: "neutral" },
};

export const hostOf = (url: string): string => new URL(url).host;

export function gistOf({ view, state }: MeshPlace): string {
  if (!view) return state === "withdrawn" ? "Netbird has nothing of it" : "Its machines are being removed";
  const { ownDomain, url, boxName, displays } = view;
  const address = ownDomain?.state === "live" ? ownDomain.name : url ? hostOf(url) : boxName;
  return displays.length > 0 ? `${address} · ${counted(displays.length, "display")}` : address;
}

export function whereabouts({
  address,
  lastSeenAt,
}: Pick<VenueMesh["box"], "address" | "lastSeenAt">): string {
  return `${address ?? ""} · ${lastSeenAt ? `last seen ${formatAgo(lastSeenAt)}` : "connected"}`;
}
