export const RESERVATION_STATUSES = ["reserved", "waiting", "entered", "ended"] as const;

export type Ending =
  | "player"
  | "staff"
  | "noShow"
  | "barred"
  | "merged"
  | "refunded"
  | "missed"
  | "eventCancelled";

export interface Standing {
  status: (typeof RESERVATION_STATUSES)[number];
  endedBy: Ending | null;
}

/** All that a queue needs to know of its event. Players go by their kept ids. */
export interface Door {
  fate: "on" | "cancelled" | "over";
  isOpen: boolean;
  maxPlayers: number | null;
  /** Seats that are sold. With flights, those of the one that is selling. */
  taken: number;
  entered: Pick<ReadonlySet<string>, "has">;
  refunded: Pick<ReadonlySet<string>, "has">;
}

export const ended = (endedBy: Ending): Standing => ({ status: "ended", endedBy });

export function isPending({ status }: Standing): boolean {
  return status === "reserved" || status === "waiting";
}

/**
 * Where each reservation stands now, given the queue in order of asking. The free seats go to the first in line,
 * so promoting, undoing a buy-in, lowering the limit and restoring a date all follow from one rule.
 */
export function settle(queue: readonly (Standing & { playerId: string })[], door: Door): Standing[] {
  let free = (door.maxPlayers ?? Infinity) - door.taken;
  const seen = new Set<string>();

  return queue.map(({ playerId, status }) => {
    if (seen.has(playerId)) return ended("merged");
    seen.add(playerId);
    if (door.fate === "cancelled") return ended("eventCancelled");
    if (door.entered.has(playerId)) return { status: "entered", endedBy: null };
    // Whoever took their money back has gone home. A buy-in that was undone never happened.
    if (status === "entered" && door.refunded.has(playerId)) return ended("refunded");
    if (door.fate === "over") return ended("missed");
    // Nobody is called to a seat that they can no longer buy.
    if (free <= 0 || (status === "waiting" && !door.isOpen)) return { status: "waiting", endedBy: null };
    free -= 1;
    return { status: "reserved", endedBy: null };
  });
}
