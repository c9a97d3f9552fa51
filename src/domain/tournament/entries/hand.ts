import type { Chips } from "../../money/money.ts";
import { refuse, refuseField, refuseMissing } from "../../refusal.ts";
import type { Bust, Hand, Tournament } from "../state.ts";
import { countActive } from "./census.ts";
import { findEntry, findSeated } from "./field.ts";

export interface BustDraft {
  entryId: string;
  by?: readonly string[] | undefined;
  stack?: Chips | undefined;
}

export function indexOfHand(hands: readonly Hand[], actionId: string): number {
  const index = hands.findIndex((hand) => hand.actionId === actionId);
  return index < 0 ? refuseMissing("bust") : index;
}

export const isFinal = ({ rebuyId }: Bust): boolean => rebuyId === undefined;

/**
 * Checks a hand that is to stand at `index` among `hands`: everyone in it was still in at that point, and nobody
 * who goes out on it is seen again. `replaced` are the busts of the hand that it amends.
 */
export function checkedBusts(
  tournament: Tournament,
  drafts: readonly BustDraft[],
  hands: readonly Hand[],
  index: number,
  replaced: readonly Bust[] = [],
): Bust[] {
  const later = hands.slice(index);
  const outSince = new Set(
    [...replaced, ...later.flatMap(({ busts }) => busts)].filter(isFinal).map(({ entryId }) => entryId),
  );
  const requireInThen = (entryId: string): unknown =>
    outSince.has(entryId) || findSeated(tournament, entryId);

  const busts = drafts.map(({ entryId, by = [], stack }, position): Bust => {
    if (drafts.findIndex((other) => other.entryId === entryId) < position)
      refuseField(`busts.${position}.entryId`, "The same player is listed twice.");
    if (by.includes(entryId)) refuseField(`busts.${position}.by`, "A player cannot knock themselves out.");
    const kept = replaced.find((bust) => bust.entryId === entryId) ?? {
      seat: findSeated(tournament, entryId).seat,
    };
    [entryId, ...by].forEach(requireInThen);
    return { ...kept, entryId, by: [...new Set(by)], stack: stack ?? null };
  });

  for (const { entryId } of busts.filter(isFinal)) {
    const seen = later.find((hand) =>
      hand.busts.some((bust) => bust.entryId === entryId || bust.by.includes(entryId)),
    );
    const { playerId } = findEntry(tournament, entryId);
    if (seen)
      refuse("played_later", "{player} was in a later hand. Amend that one first.", {
        playerId,
        blockedBy: seen.actionId,
      });
  }
  if (busts.filter(isFinal).length >= countActive(tournament) + replaced.filter(isFinal).length) {
    refuse("nobody_left", "Somebody has to be left with the chips. Leave the hand's winner in.");
  }
  return busts;
}
