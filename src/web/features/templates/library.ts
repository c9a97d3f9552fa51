import { libraryKinds, type LibraryViews, type TemplateView } from "#contract/templates.ts";
import type { Kind } from "#domain/structures/blocks.ts";
import { api } from "#web/platform/index.ts";

export type Item = LibraryViews[Kind];
export type Library = { [Of in Kind]: LibraryViews[Of][] };

export async function loadLibrary(): Promise<Library> {
  const [template, blindStructure, buyinConfig, payoutStructure, chipSet, pointsFormula] = await Promise.all([
    api.all("GET /tournament-templates"),
    api.all("GET /blind-structures"),
    api.all("GET /buyin-configs"),
    api.all("GET /payout-structures"),
    api.all("GET /chip-sets"),
    api.all("GET /points-formulas"),
  ]);
  return { template, blindStructure, buyinConfig, payoutStructure, chipSet, pointsFormula };
}

export function templatesUsing(library: Library, kind: Kind, id: string): TemplateView[] {
  return kind === "template" ? [] : library.template.filter((template) => template[`${kind}Id`] === id);
}

/** A copy to edit. With no item it starts from the first built-in, which is quicker to change than a blank. */
export function draftOf(library: Library, kind: Kind, item?: Item): Item {
  const draft = structuredClone(item ?? { ...library[kind][0], id: "", name: "", isBuiltin: false }) as Item;
  if (!item && "description" in draft) draft.description = "";
  // Levels are about to be inserted and moved, and their order says it all.
  if ("levels" in draft) for (const level of draft.levels) Reflect.deleteProperty(level, "position");
  return draft;
}

/** Adds a draft that has no id, and replaces one that has. */
export function save(kind: Kind, draft: Item): Promise<Item> {
  const { path } = libraryKinds[kind];
  // Every kind's reply is also a body that its routes accept.
  const body = draft as never;
  return draft.id
    ? api.call(`PUT /${path}/{id}`, { id: draft.id, body })
    : api.call(`POST /${path}`, { body });
}

export function duplicate(kind: Kind, { id }: Item): Promise<Item> {
  return api.call(`POST /${libraryKinds[kind].path}/{id}/duplicate`, { id });
}

export async function remove(kind: Kind, { id }: Item): Promise<void> {
  await api.call(`DELETE /${libraryKinds[kind].path}/{id}`, { id });
}
