import { apportion, money } from "../money/money.ts";
import type { Context } from "./context.ts";
import type { Field } from "./places.ts";
import type { Save } from "./save.ts";

export interface Hunt {
  knockouts: number;
  /** With what they kept. */
  bountyWon: number;
  bountyKept: number;
  bountiesWon: number;
}

/** Every bust counts as a hit, whether or not they bought back in, and takes the bounty chips that they held. */
export function huntsOf(
  save: Save,
  field: Field,
  isFinished: boolean,
  context: Context,
): (id: string) => Hunt {
  const hunts = new Map<string, Hunt>();
  function huntOf(id: string): Hunt {
    const hunt = hunts.get(id) ?? {
      knockouts: field.get(id)?.HitsAdjustment ?? 0,
      bountyWon: 0,
      bountyKept: 0,
      bountiesWon: 0,
    };
    hunts.set(id, hunt);
    return hunt;
  }
  const mayCollect = (id: string, atMs: number): boolean =>
    !save.Financials.RestrictedBounty ||
    (field.get(id)?.Buyins ?? []).some(
      ({ PersonalBounty, Time }) => PersonalBounty > 0 && Time <= atMs + 1000,
    );

  for (const [victimId, { Buyins }] of field) {
    let held = 0;
    function keep(): void {
      huntOf(victimId).bountyWon += held;
      huntOf(victimId).bountyKept += held;
    }
    for (const { PersonalBounty, BustOut } of Buyins) {
      held += context.money(PersonalBounty);
      if (!BustOut) continue;
      const hitmen = [...new Set(BustOut.HitmanUUID)].filter((id) => field.has(id));
      for (const id of hitmen)
        huntOf(id).knockouts += save.Players.Config.FullCreditHit ? 1 : 1 / hitmen.length;
      const takers = held > 0 ? hitmen.filter((id) => mayCollect(id, BustOut.Time)) : [];
      const shares = apportion(
        money(held),
        takers.map(() => 1),
      );
      for (const [index, id] of takers.entries()) {
        huntOf(id).bountyWon += shares[index] ?? 0;
        huntOf(id).bountiesWon += 1 / takers.length;
      }
      if (takers.length === 0) keep();
      held = 0;
    }
    if (isFinished) keep();
  }
  return huntOf;
}
