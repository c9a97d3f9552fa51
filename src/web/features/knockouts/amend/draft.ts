import type { HandView } from "#contract/bounties.ts";
import type { EntryView } from "#contract/entries.ts";
import { isSameJson } from "#domain/same.ts";
import { fold } from "#domain/words.ts";

export interface Who {
  entryId: string;
  name: string;
}

export interface BustDraft extends Who {
  tableId: string | undefined;
  by: Who[];
  stack: number | null;
}

/** A hand as it should have been recorded. */
export interface HandDraft {
  busts: BustDraft[];
  /** The hand that it comes before; null makes it the latest. */
  before: string | null;
}

/** What the sheet is asking for, about the bust at `index`; past the last bust, a player joins the hand. */
export interface Question {
  about: "player" | "eliminator" | "sharer";
  index: number;
}

/** `hands` are latest first, here and below. */
export function draftOf(hand: HandView, hands: readonly HandView[]): HandDraft {
  const index = hands.findIndex(({ actionId }) => actionId === hand.actionId);
  return {
    busts: hand.busts.map(({ entryId, name, tableId, stack, by }) => ({
      entryId,
      name,
      tableId,
      stack,
      by: by.map((each) => ({ entryId: each.entryId, name: each.name })),
    })),
    before: hands[index - 1]?.actionId ?? null,
  };
}

/** Someone else went out. If they were named as the eliminator, the two had been mixed up and change places. */
export function withPlayer(draft: HandDraft, index: number, { id, name, seat }: EntryView): HandDraft {
  const old = draft.busts[index];
  const by = old?.by.map((each) => (each.entryId === id ? { entryId: old.entryId, name: old.name } : each));
  const bust = { entryId: id, name, tableId: seat?.tableId, by: by ?? [], stack: old?.stack ?? null };
  return { ...draft, busts: draft.busts.toSpliced(index, 1, bust) };
}

/** Seated players who share a first or last name with someone. */
export function namesakes({ name }: Who, entries: readonly EntryView[]): EntryView[] {
  const words = new Set(fold(name).split(" "));
  const isAlike = (word: string): boolean => word.length > 2 && words.has(word);
  return entries.filter((entry) => entry.seat && fold(entry.name).split(" ").some(isAlike));
}

/** Who could have won the hand: those still seated, and those who went out on it or since. */
export function stillInThen(
  draft: HandDraft,
  amended: HandView | undefined,
  hands: readonly HandView[],
  entries: readonly EntryView[],
): (Who & { tableId: string; detail: string })[] {
  const since = hands.slice(0, hands.findIndex(({ actionId }) => actionId === draft.before) + 1);
  const lastTables = new Map(
    [...since, ...(amended ? [amended] : [])].flatMap(({ busts }) =>
      busts.flatMap(({ entryId, tableId, didRebuy }) => (didRebuy ? [] : [[entryId, tableId] as const])),
    ),
  );
  return entries.flatMap(({ id, name, seat, tableName }) => {
    const tableId = seat?.tableId ?? lastTables.get(id);
    return tableId ? [{ entryId: id, name, tableId, detail: tableName ?? "Now out" }] : [];
  });
}

/** Stands as the reason unless another is typed. */
export function likelyReason(old: HandDraft, draft: HandDraft): string {
  const differs = (part: (bust: BustDraft) => unknown): boolean =>
    !isSameJson(old.busts.map(part), draft.busts.map(part));
  if (differs(({ entryId }) => entryId)) return "Wrong player recorded";
  if (differs(({ by }) => by)) return "Wrong eliminator recorded";
  if (differs(({ stack }) => stack)) return "Wrong stacks recorded";
  return "Recorded out of order";
}
