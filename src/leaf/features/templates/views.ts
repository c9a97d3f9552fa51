import type {
  BlindStructureView,
  ExpandedTemplateView,
  LibraryViews,
  TemplateView,
} from "#contract/templates.ts";
import { assemble, type BlockKind, type Kind } from "#domain/structures/blocks.ts";
import { mergeSettings, type Settings } from "#domain/tournament/settings.ts";
import type { VenueProfile } from "../venue/index.ts";
import type { Item, Store } from "./store.ts";

type Template = Item<"template">;

export interface Views {
  of: { [Of in Kind]: (item: Item<Of>) => LibraryViews[Of] };
  settings: (template: Template) => Settings;
  expanded: (template: Template) => ExpandedTemplateView;
}

function withPositions(structure: Item<"blindStructure">): BlindStructureView {
  return { ...structure, levels: structure.levels.map((level, position) => ({ position, ...level })) };
}

function summary({ id, name, isBuiltin }: Item<BlockKind>): TemplateView["chipSet"] {
  return { id, name, isBuiltin };
}

export function createViews(store: Store, venue: VenueProfile): Views {
  const blocksOf = (template: Template): { [Of in BlockKind]: Item<Of> } => ({
    chipSet: store.get("chipSet", template.chipSetId),
    blindStructure: store.get("blindStructure", template.blindStructureId),
    payoutStructure: store.get("payoutStructure", template.payoutStructureId),
    buyinConfig: store.get("buyinConfig", template.buyinConfigId),
  });

  function settings(template: Template): Settings {
    const { pointsFormulaId: id } = template;
    const blocks = {
      ...blocksOf(template),
      pointsFormula: id === null ? null : store.get("pointsFormula", id),
    };
    return mergeSettings(assemble(template, blocks, venue.get().cashUnit));
  }

  function summarised(template: Template): TemplateView {
    const { chipSet, blindStructure, payoutStructure, buyinConfig } = blocksOf(template);
    return {
      ...template,
      buyInAmount: buyinConfig.buyIn.amount,
      startingChips: buyinConfig.buyIn.chips,
      chipSet: summary(chipSet),
      blindStructure: summary(blindStructure),
      payoutStructure: summary(payoutStructure),
      buyinConfig: summary(buyinConfig),
    };
  }

  return {
    of: {
      chipSet: (item) => item,
      blindStructure: withPositions,
      payoutStructure: (item) => item,
      buyinConfig: (item) => item,
      pointsFormula: (item) => item,
      template: summarised,
    },
    settings,
    expanded(template) {
      const blocks = blocksOf(template);
      return {
        ...summarised(template),
        ...blocks,
        blindStructure: withPositions(blocks.blindStructure),
        settings: settings(template),
      };
    },
  };
}
