import type { TicketView } from "#contract/tickets.ts";
import type { Tone } from "#web/ui/index.ts";

export const statuses: Record<TicketView["status"], { word: string; tone: Tone }> = {
  open: { word: "Open", tone: "success" },
  used: { word: "Used", tone: "neutral" },
  cashed: { word: "Cashed", tone: "info" },
  void: { word: "Void", tone: "danger" },
};

export const targetOf = ({ target }: { target: string }): string => target || "Any event";
