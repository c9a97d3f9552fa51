import type { OwnSeat, OwnStanding } from "#contract/portal.ts";

/** What a player has already been told of one entry. */
export type Known = Pick<OwnStanding, "seat"> & { calledAt: string | null };

export type News =
  | { kind: "moved" | "seated"; seat: OwnSeat; from: OwnSeat | null }
  | { kind: "called"; ticket: number };

export function knownFrom({ seat, queue }: OwnStanding): Known {
  return { seat, calledAt: queue?.calledAt ?? null };
}

/** Compares seats and not events, so that an undone move, or one made while the phone slept, is told too. */
export function newsOf({ seat, movedFrom, queue }: OwnStanding, known: Known | undefined): News | null {
  if (queue?.calledAt && queue.calledAt !== known?.calledAt) return { kind: "called", ticket: queue.ticket };
  if (!seat) return null;
  const from = known ? known.seat : movedFrom;
  if (!from) return known ? { kind: "seated", seat, from } : null;
  return from.tableId === seat.tableId && from.number === seat.number ? null : { kind: "moved", seat, from };
}
