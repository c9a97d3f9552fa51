import type { HostedVenueView } from "#contract/core/hosting.ts";
import { fold } from "#domain/words.ts";
import type { Tone } from "#web/ui/index.ts";

export const STATES: Record<HostedVenueView["state"], { label: string; tone: Tone; detail: string }> = {
  playing: { label: "Playing", tone: "success", detail: "A clock is running." },
  open: { label: "Open", tone: "info", detail: "It rests by itself once nobody is using it." },
  resting: { label: "Resting", tone: "neutral", detail: "It opens as soon as someone asks for it." },
  failed: { label: "Cannot open", tone: "danger", detail: "Its host tries again every half minute." },
  unowned: {
    label: "No host",
    tone: "warning",
    detail: "No running host has it. One on the same folder takes it over within seconds.",
  },
  moved: {
    label: "Moved to a box",
    tone: "neutral",
    detail: "A box has restored its backup and taken over. This copy is no longer served.",
  },
  closed: { label: "Closed", tone: "neutral", detail: "It is no longer served. Its data is kept." },
};

/** `Åse's Bar` becomes `ases-bar`. */
export const labelOf = (name: string): string =>
  fold(name)
    .replace(/['’]/g, "")
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 63)
    .replace(/^-|-$/g, "");
