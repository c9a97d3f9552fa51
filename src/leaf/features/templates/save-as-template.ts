import { isDeepStrictEqual } from "node:util";
import { takeApart, type BlockKind } from "#domain/structures/blocks.ts";
import { mergeSettings } from "#domain/tournament/settings.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Item, Store } from "./store.ts";

export function saveAsTemplate(
  store: Store,
  change: Change,
  tournament: Tournament,
  name: string,
): Item<"template"> {
  const parts = takeApart(mergeSettings(tournament.settings));
  const source = tournament.templateId === null ? undefined : store.find("template", tournament.templateId);

  function blockFor(kind: BlockKind): string {
    const alike = store
      .list(kind)
      .filter((block) => isDeepStrictEqual(block, { ...block, ...parts[kind] }))
      .map(({ id }) => id);
    // Of several equal blocks, the one it came from, so that later edits to that block reach both templates.
    return (
      alike.find((id) => id === source?.[`${kind}Id`]) ??
      alike[0] ??
      store.create(change, kind, { ...parts[kind], name }).id
    );
  }

  return store.create(change, "template", {
    ...parts.options,
    name,
    chipSetId: blockFor("chipSet"),
    blindStructureId: blockFor("blindStructure"),
    payoutStructureId: blockFor("payoutStructure"),
    buyinConfigId: blockFor("buyinConfig"),
  });
}
