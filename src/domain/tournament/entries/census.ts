// Who is in the field, counted without going through it.
import { filtered, indexed, regrouped, summed } from "../../indexes.ts";
import type { Entry, Tournament } from "../state.ts";

type Field = Pick<Tournament, "entries">;

export const byNumber = (a: Entry, b: Entry): number => a.number - b.number;

/** Seated or waiting for a seat. */
export function isIn({ status }: Pick<Entry, "status">): boolean {
  return status === "active" || status === "alternate" || status === "unseated";
}

function counter(counts: (entry: Entry) => boolean): (field: Field) => number {
  const sum = summed((entry: Entry) => Number(counts(entry)));
  return ({ entries }) => sum(entries);
}

export const countStanding = counter(({ status }) => status !== "withdrawn");
export const countActive = counter(({ status }) => status === "active");
export const countStillIn = counter(isIn);

/** Makes a finder of the few entries that pass, in order of entering. */
export function entriesWhere(passes: (entry: Entry) => boolean): (field: Field) => Entry[] {
  const find = filtered(passes);
  return ({ entries }) => find(entries).sort(byNumber);
}

/** Of two entries of a player's, the later places them, unless the earlier went through. */
export function supersedes(later: Entry, earlier: Entry | undefined): boolean {
  return later.status !== "withdrawn" && (isIn(later) || !earlier?.isThrough);
}

function placingAmong(own: readonly Entry[] = []): Entry | undefined {
  return own.reduce<Entry | undefined>((last, entry) => (supersedes(entry, last) ? entry : last), undefined);
}

const rollOf = indexed(
  () => ({ byPlayer: new Map<string, readonly Entry[]>(), players: 0, out: 0, owedTo: 0, owedBy: 0 }),
  (roll, entry: Entry, sign) => {
    const count = (own: readonly Entry[] = [], by: number): void => {
      const [placing, tab] = [placingAmong(own), own.reduce((sum, each) => sum + each.tab, 0)];
      if (placing) roll.players += by;
      if (placing?.status === "busted") roll.out += by;
      roll[tab > 0 ? "owedTo" : "owedBy"] += by * Math.abs(tab);
    };
    const before = roll.byPlayer.get(entry.playerId);
    const after = regrouped(before, entry, sign).toSorted(byNumber);
    count(before, -1);
    count(after, 1);
    if (after.length > 0) roll.byPlayer.set(entry.playerId, after);
    else roll.byPlayer.delete(entry.playerId);
  },
);

/** Withdrawn ones too, in order of entering. */
export function everyEntryOf({ entries }: Field, playerId: string): readonly Entry[] {
  return rollOf(entries).byPlayer.get(playerId) ?? [];
}

export function placingEntryOf(field: Field, playerId: string): Entry | undefined {
  return placingAmong(everyEntryOf(field, playerId));
}

export function countPlayers({ entries }: Field): number {
  return rollOf(entries).players;
}

/** Players whom no bust has placed yet. */
export function countUnplaced({ entries }: Field): number {
  const { players, out } = rollOf(entries);
  return players - out;
}

/** A player's debt on one entry is set against their prize on another. */
export function openTabs({ entries }: Field): { owedToPlayers: number; owedByPlayers: number } {
  const { owedTo, owedBy } = rollOf(entries);
  return { owedToPlayers: owedTo, owedByPlayers: owedBy };
}
