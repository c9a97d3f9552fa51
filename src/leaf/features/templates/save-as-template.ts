import { isDeepStrictEqual } from "node:util";
import { pointsFormulaSchema, takeApart, type Draft, type Kind } from "#domain/structures/blocks.ts";
import { settingsAgain } from "#domain/tournament/lifecycle/repeat.ts";
import { mergeSettings } from "#domain/tournament/settings.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Item, Store } from "./store.ts";

export function saveAsTemplate(
  store: Store,
  change: Change,
  night: Pick<Tournament, "stage" | "settings" | "templateId">,
  name: string,
): Item<"template"> {
  const { settings, templateId } = night;
  const parts = takeApart(mergeSettings(settings));
  const source = templateId === null ? undefined : store.find("template", templateId);

  function blockFor<Of extends Exclude<Kind, "template">>(kind: Of, part: Omit<Draft<Of>, "name">): string {
    const alike = store
      .list(kind)
      .filter((block) => isDeepStrictEqual(block, { ...block, ...part }))
      .map(({ id }) => id);
    // Of several equal blocks, the one it came from, so that later edits to that block reach both templates.
    return (
      alike.find((id) => id === source?.[`${kind}Id`]) ??
      alike[0] ??
      store.create(change, kind, { ...part, name } as Draft<Of>).id
    );
  }

  // An imported night's formula may be one that cannot be read.
  const formula = pointsFormulaSchema.shape.formula.safeParse(parts.pointsFormula?.formula).data;
  const formulaId = formula ? blockFor("pointsFormula", { formula }) : null;
  return store.create(change, "template", {
    ...parts.options,
    name,
    chipSetId: blockFor("chipSet", parts.chipSet),
    blindStructureId: blockFor("blindStructure", parts.blindStructure),
    payoutStructureId: blockFor("payoutStructure", parts.payoutStructure),
    buyinConfigId: blockFor("buyinConfig", parts.buyinConfig),
    pointsFormulaId: settingsAgain(night).pointsFormula === null ? null : formulaId,
  });
}
