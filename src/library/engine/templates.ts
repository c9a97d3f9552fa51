import { refuseField } from "#domain/refusal.ts";
import { assemble, librarySchemas, type Content, type Kind } from "#domain/structures/blocks.ts";
import { builtins } from "#domain/structures/builtin.ts";
import { mergeSettings, type Settings } from "#domain/tournament/settings.ts";
import { fold } from "#domain/words.ts";

function byId<Of extends Kind>(kind: Of, id: string): Content<Of> {
  return librarySchemas[kind].parse(builtins[kind][id]) as Content<Of>;
}

export function allOf<Of extends Kind>(kind: Of): Content<Of>[] {
  return Object.keys(builtins[kind]).map((id) => byId(kind, id));
}

/** Whatever its case. `path` is the field that named it. */
export function byName<Of extends Kind>(kind: Of, name: string, path: string): Content<Of> {
  const drafts = Object.entries<{ name: string }>(builtins[kind]);
  const [id] =
    drafts.find(([, draft]) => fold(draft.name) === fold(name)) ??
    refuseField(path, `Must be one of: ${drafts.map(([, draft]) => draft.name).join(", ")}.`);
  return byId(kind, id);
}

export function settingsOf(template: Content<"template">, roundingUnit: number): Settings {
  const { pointsFormulaId } = template;
  const blocks = {
    chipSet: byId("chipSet", template.chipSetId),
    blindStructure: byId("blindStructure", template.blindStructureId),
    payoutStructure: byId("payoutStructure", template.payoutStructureId),
    buyinConfig: byId("buyinConfig", template.buyinConfigId),
    pointsFormula: pointsFormulaId === null ? null : byId("pointsFormula", pointsFormulaId),
  };
  return mergeSettings(assemble(template, blocks, roundingUnit));
}
