import { filtered } from "../../indexes.ts";
import { findById } from "../../lists.ts";
import { refuse, refuseMissing } from "../../refusal.ts";
import type { Removal } from "../floor/state.ts";
import type { Entry, Hand, Restart, Seat, Ticket, Tournament } from "../state.ts";
import { entriesWhere, everyEntryOf, isIn, supersedes } from "./census.ts";
import { handsOf, inOrderOf, salesOf } from "./involvement.ts";

type Field = Pick<Tournament, "entries">;

export function findEntry({ entries }: Field, entryId: string): Entry {
  return findById(entries, entryId) ?? refuseMissing("entry");
}

export function standingEntries({ entries }: Field): Entry[] {
  return entries.filter((entry) => entry.status !== "withdrawn");
}

export function activeEntries({ entries }: Field): Entry[] {
  return entries.filter((entry) => entry.status === "active");
}

export function stillIn({ entries }: Field): Entry[] {
  return entries.filter(isIn);
}

/** What has been added to a list since the latest draw or change of day. */
export function sinceRestart<List extends keyof Restart["settled"]>(
  tournament: Tournament,
  list: List,
): Tournament[List] {
  const settled = tournament.restarts.at(-1)?.settled[list] ?? 0;
  return (settled === 0 ? tournament[list] : tournament[list].slice(settled)) as Tournament[List];
}

/** The entries that limits count: all of them, unless there are flights. */
export function flightField(tournament: Tournament): Field {
  return { entries: sinceRestart(tournament, "entries") };
}

const waiting = entriesWhere(({ status }) => status === "alternate");

/** In the order they will be seated. */
export function alternates(field: Field): Entry[] {
  return waiting(field).sort((a, b) => (a.ticket?.turn ?? 0) - (b.ticket?.turn ?? 0));
}

export function alternateNumberOf({ status, ticket }: Entry): number | null {
  return status === "alternate" ? (ticket?.number ?? null) : null;
}

const ticketHolders = filtered(({ ticket }: Entry) => ticket !== null);

/** At the back of the queue. */
export function nextTicket({ entries }: Field): Ticket {
  const holders = ticketHolders(entries);
  const lastTurn = holders.reduce((last, { ticket }) => Math.max(last, ticket?.turn ?? 0), 0);
  return { number: holders.length + 1, turn: lastTurn + 1, calledAtMs: null };
}

const handsWithRemovals = filtered(({ busts }: Hand) => busts.some(({ removal }) => removal));

/** By entry, for those whose stack was taken out of play. */
export function removalsOf({ hands }: Tournament): Map<string, Removal> {
  const found = new Map<string, Removal>();
  for (const { busts } of handsWithRemovals(hands))
    for (const { entryId, removal } of busts) if (removal) found.set(entryId, removal);
  return found;
}

export function requireNotDisqualified(tournament: Tournament, { id, playerId }: Entry): void {
  if ((removalsOf(tournament).get(id) ?? "left") === "left") return;
  refuse("disqualified", "{player} was disqualified.", {
    playerId,
    blockedBy: handThatBusted(tournament, id)?.actionId,
  });
}

export function entriesOf(field: Field, playerId: string): Entry[] {
  return everyEntryOf(field, playerId).filter(({ status }) => status !== "withdrawn");
}

/** The entry that places each player, by player: their latest, unless an earlier one went through. */
export function lastEntries({ entries }: Field): Map<string, Entry> {
  const last = new Map<string, Entry>();
  for (const entry of entries)
    if (supersedes(entry, last.get(entry.playerId))) last.set(entry.playerId, entry);
  return last;
}

export function handThatBusted(tournament: Tournament, entryId: string): Hand | undefined {
  return inOrderOf(tournament.hands, handsOf(tournament, entryId)).findLast((hand) =>
    hand.busts.some((bust) => bust.entryId === entryId),
  );
}

/** The action that made an entry. */
export function buyInOf(tournament: Tournament, entryId: string): string | undefined {
  return inOrderOf(tournament.sales, salesOf(tournament, entryId))[0]?.actionId;
}

export type SeatedEntry = Entry & { seat: Seat };

export function findSeated(tournament: Tournament, entryId: string): SeatedEntry {
  const entry = findEntry(tournament, entryId);
  const { playerId, seat } = entry;
  if (entry.status === "busted") {
    refuse("already_busted", "{player} is already out.", {
      playerId,
      blockedBy: handThatBusted(tournament, entryId)?.actionId,
    });
  }
  if (entry.status === "unseated")
    refuse("not_seated", "{player} is waiting for a draw. Do that once it has seated them.", { playerId });
  if (!seat) refuse("not_seated", "{player} has no seat in this tournament. Seat them first.", { playerId });
  return { ...entry, seat };
}
