import type { HandView } from "#contract/bounties.ts";
import type { EntryView } from "#contract/entries.ts";
import { ordinal } from "#domain/words.ts";
import { undoAction } from "#web/features/activity/index.ts";
import { hasLeft, type Tender } from "#web/features/desk/index.ts";
import { seatedTables } from "#web/features/seating/index.ts";
import { dayOf, type OpenTournament } from "#web/features/tournament/index.ts";
import { api, formatNumber } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";
import { amendEarlierStacks, requireAllOrNone, rivalsOf, type Stacks } from "./stacks.ts";

export interface BustDraft {
  entry: EntryView;
  /** Odd cents of a shared bounty go to the earliest. */
  by: string[];
  doesRebuy: boolean;
  tender: Tender;
}

type Player = Record<"entryId" | "name", string>;
type Finish = Record<"place" | "prize", number>;

export function tablemates(tournament: OpenTournament, entry: EntryView): EntryView[] {
  const table = seatedTables(tournament).find(({ id }) => id === entry.seat?.tableId);
  return table?.players.filter(({ id }) => id !== entry.id) ?? [];
}

export function hasOpponent({ entries }: OpenTournament, entry: EntryView): boolean {
  return (entries.data ?? []).some(
    ({ id, seat }) => id !== entry.id && seat?.tableId === entry.seat?.tableId,
  );
}

export function mayRebuy(tournament: OpenTournament, entry: EntryView): boolean {
  return tournament.view.rebuys.isOpen && hasLeft(tournament, entry, "rebuy");
}

async function bountiesWon(tournament: OpenTournament, actionId: string): Promise<string[]> {
  if (tournament.view.bounty.kind === "none") return [];
  // The bust stands whether or not this arrives, so a failure here must not read as a refusal.
  const hands: HandView[] = await api
    .call("GET /tournaments/{id}/busts", { id: tournament.id, query: { limit: 5 } })
    .then(
      ({ items }) => items,
      () => [],
    );
  const shares = hands.find((hand) => hand.actionId === actionId)?.busts.flatMap(({ by }) => by) ?? [];
  return shares
    .filter(({ cash, toHead }) => cash + toHead > 0)
    .map(({ name, cash, toHead }) => {
      const onHead = toHead > 0 ? `, and ${tournament.money(toHead)} goes on their head` : "";
      return `${name} wins ${tournament.money(cash)}${onHead}`;
    });
}

function finishText(tournament: OpenTournament, name: string, { place, prize }: Finish): string {
  return `${name} is ${ordinal(place)}${prize > 0 ? `, for ${tournament.money(prize)}` : ""}`;
}

/** Ends a table of a round. Where several were still in, nobody can say who knocked out whom. */
export async function recordWinner(
  tournament: OpenTournament,
  winner: Player,
  left: Player[],
): Promise<void> {
  const losers = left.filter(({ entryId }) => entryId !== winner.entryId);
  const [only] = losers.length === 1 ? losers : [];
  const { actionId, places } = await api.call("POST /tournaments/{id}/busts", {
    id: tournament.id,
    body: { busts: losers.map(({ entryId }) => ({ entryId, by: only ? [winner.entryId] : [] })) },
  });
  const finish = places.find(({ entryId }) => entryId === only?.entryId);
  const sentences = [
    `${winner.name} has won`,
    ...(only && finish ? [finishText(tournament, only.name, finish)] : []),
    ...(await bountiesWon(tournament, actionId)),
  ];
  toast.success(sentences.join(". "), undoAction(tournament, actionId));
}

export async function recordHand(
  tournament: OpenTournament,
  drafts: BustDraft[],
  stacks: Stacks,
): Promise<void> {
  const ranked = rivalsOf(tournament, drafts);
  requireAllOrNone(ranked, stacks);
  await amendEarlierStacks(tournament, ranked, stacks);
  const busts = drafts.map(({ entry, by, doesRebuy, tender }) => ({
    entryId: entry.id,
    by,
    stack: ranked.some(({ entryId }) => entryId === entry.id) ? (stacks[entry.id] ?? undefined) : undefined,
    rebuy: doesRebuy ? { tender } : undefined,
  }));
  const { actionId, places } = await api.call("POST /tournaments/{id}/busts", {
    id: tournament.id,
    body: { busts },
  });
  const { registration, rebuys, handForHand } = tournament.view;
  const isOpenField = registration.isOpen || rebuys.isOpen || dayOf(tournament)?.isFlight;
  const sentences = drafts.map(({ entry, doesRebuy }) => {
    if (doesRebuy) return `${entry.name} rebuys: ${formatNumber(tournament.settings.rebuy.chips)} chips`;
    const finish = places.find(({ entryId }) => entryId === entry.id);
    // While anyone can come back in, or tie from another table, a place is no promise yet.
    if (!finish || isOpenField || handForHand) return `${entry.name} is out`;
    return finishText(tournament, entry.name, finish);
  });
  // Someone who is out is about to go home.
  for (const { entry, doesRebuy } of drafts) {
    const prize = places.find(({ entryId }) => entryId === entry.id)?.prize ?? 0;
    if (!doesRebuy && entry.tab + prize < 0)
      sentences.push(
        `${drafts.length > 1 ? `${entry.name} owes` : "They owe"} ${tournament.money(-entry.tab - prize)}`,
      );
  }
  sentences.push(...(await bountiesWon(tournament, actionId)));
  toast.success(sentences.join(". "), undoAction(tournament, actionId));
}
