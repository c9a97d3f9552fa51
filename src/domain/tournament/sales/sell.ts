import { refuse, type RefusalFacts } from "../../refusal.ts";
import { priceOf, type Price } from "../../structures/price.ts";
import { currentDrawer } from "../cash/till.ts";
import type { Context, Sale, Tender } from "../state.ts";

/** What every sale can be told. */
export interface Terms {
  tender?: Tender | undefined;
  /** An admin's decision to sell past a limit or a cut-off. */
  isOverride?: boolean | undefined;
}

/** A limit of the house, which an override sets aside. The refusal says so, so a screen can offer it. */
export function limit({ isOverride }: Terms, code: string, sentence: string, facts?: RefusalFacts): void {
  if (!isOverride) refuse(code, sentence, { ...facts, canOverride: true });
}

export function newSale(
  kind: Sale["kind"],
  entryId: string,
  price: Price,
  { tender = "cash", isOverride = false }: Terms,
  context: Context,
): Sale {
  const { actionId, newId } = context;
  return {
    id: newId(),
    actionId,
    entryId,
    kind,
    price: priceOf(price),
    bonuses: [],
    tender,
    drawerId: currentDrawer(context),
    isOverride,
  };
}
