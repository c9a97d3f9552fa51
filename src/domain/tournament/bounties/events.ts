import { patchEach } from "../../lists.ts";
import type { Transfer } from "../../money/ledger.ts";
import type { Money } from "../../money/money.ts";
import type { Evolvers } from "../state.ts";
import type { Drum } from "./state.ts";

export interface BountyChange {
  entryId: string;
  bounty: Money;
  bountyWon: Money;
  /** More than before; below zero after a correction. */
  gained: number;
}

export type BountyEvent =
  | { type: "bountiesSettled"; changes: readonly BountyChange[]; transfers: readonly Transfer[] }
  | { type: "envelopesFilled"; drum: Drum | null }
  | { type: "envelopeOpened"; entryId: string; amount: Money };

export const bountyEvolvers: Evolvers<BountyEvent> = {
  bountiesSettled: ({ entries }, { changes }) => ({
    entries: patchEach(
      entries,
      changes.map(({ entryId, bounty, bountyWon }) => [entryId, { bounty, bountyWon }]),
    ),
  }),
  envelopesFilled: (_, { drum }) => ({ drum }),
  envelopeOpened: ({ drum }, { entryId, amount }) => ({
    drum: drum && {
      ...drum,
      sealed: drum.sealed.toSpliced(drum.sealed.indexOf(amount), 1),
      opened: { ...drum.opened, [entryId]: amount },
    },
  }),
};
