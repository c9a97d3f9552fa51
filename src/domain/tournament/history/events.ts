import { hasPlayed, type NightRecord, type PlayerRecord } from "../../history/record.ts";
import { sumOf } from "../../lists.ts";
import { chips, money, NO_MONEY } from "../../money/money.ts";
import type { Entry, Evolvers, Result, Sale, Tournament } from "../state.ts";

/** A night that was run elsewhere. A second record replaces the first, and no money moves for either. */
export type HistoryEvent = { type: "historyRecorded"; record: NightRecord } | { type: "historyWithdrawn" };

type Field = Pick<Tournament, "entries" | "sales" | "sideAwards"> & { results: Result[] };

function entryOf(id: string, number: number, playerId: string): Entry {
  return {
    ...{ id, number, playerId, status: "busted", seat: null, seatedBy: "", isLocked: false },
    ...{ ticket: null, count: null, tab: NO_MONEY, prize: NO_MONEY, bounty: NO_MONEY, bountyWon: NO_MONEY },
  };
}

function fieldOf(tournamentId: string, players: readonly PlayerRecord[]): Field {
  const [entries, sales, results]: [Entry[], Sale[], Result[]] = [[], [], []];
  const sideAwards: Tournament["sideAwards"][number][] = [];
  for (const player of players.filter(hasPlayed)) {
    const { playerId, place, prize, bountyWon, knockouts } = player;
    for (const [index, { kind, amount, rake, bounty, chips }] of player.purchases.entries()) {
      const number = entries.length + 1;
      if (index === 0 || kind === "reentry")
        entries.push(entryOf(`${tournamentId}-${number}`, number, playerId));
      const entryId = entries.at(-1)?.id ?? "";
      sales.push({
        ...{ id: `${entryId}-${index}`, actionId: "", entryId, kind, price: { amount, rake, bounty, chips } },
        ...{ bonuses: [], tender: "cash", drawerId: null, isOverride: false },
      });
    }
    const last = entries.at(-1) as Entry;
    const isIn = place === null || (place === 1 && player.busts.length < player.purchases.length);
    Object.assign(last, { prize, bountyWon, status: isIn ? "active" : "busted" });
    const amount = money(player.sidePrizes + player.cashAdjustment);
    if (amount !== 0) sideAwards.push({ actionId: "", name: "Other winnings", entryId: last.id, amount });
    results.push({ playerId, entryId: last.id, place, prize, knockouts, bountyWon, points: 0 });
  }
  return { entries, sales, sideAwards, results: results.sort((a, b) => (a.place ?? 0) - (b.place ?? 0)) };
}

export const historyEvolvers: Evolvers<HistoryEvent> = {
  historyRecorded({ id, clock }, { record }) {
    const { name, currency, timeZone, settings, payouts, pool } = record;
    const { results, ...field } = fieldOf(id, record.players);
    return {
      ...{ stage: "imported", record, name, currency, timeZone, settings, ...field },
      chipsInPlay: chips(Math.max(0, sumOf(field.sales, ({ price }) => price.chips) + record.chipAdjustment)),
      outcome: { prizePool: pool.prizePool, payouts, results },
      clock: {
        ...clock,
        state: record.state === "notStarted" ? "idle" : "paused",
        position: Math.min(record.clock.position, settings.levels.length - 1),
        remainingMs: record.clock.remainingSeconds * 1000,
        elapsedMs: record.clock.elapsedSeconds * 1000,
      },
    };
  },
  historyWithdrawn: () => ({ record: null }),
};

/** Its import was undone: it is in the journal alone. */
export const isWithdrawn = ({ stage, record }: Tournament): boolean => stage === "imported" && !record;
