import { libraryKinds } from "#contract/templates.ts";
import { invalid, refuse } from "#domain/refusal.ts";
import { BLOCK_KINDS, type Draft, type Kind } from "#domain/structures/blocks.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { listed } from "#domain/words.ts";
import type { Store } from "./store.ts";

export function requireBlocks(store: Store, template: Draft<"template">): void {
  const isMissing = (kind: Exclude<Kind, "template">): boolean => {
    const id = template[`${kind}Id`];
    return typeof id === "string" && !store.find(kind, id);
  };
  const faults = [...BLOCK_KINDS, "pointsFormula" as const].filter(isMissing).map((kind) => ({
    path: `${kind}Id`,
    message: `There is no such ${libraryKinds[kind].noun}.`,
  }));
  if (faults.length > 0) throw invalid(faults);
}

function named(noun: string, users: { name: string }[]): string {
  const names = users.slice(0, 3).map(({ name }) => name);
  if (users.length > names.length) names.push(`${users.length - names.length} more`);
  return `the ${noun}${users.length > 1 ? "s" : ""} ${listed(names)}`;
}

export function isInUse(store: Store, kind: Kind, id: string): boolean {
  return kind !== "template" && store.list("template").some((template) => template[`${kind}Id`] === id);
}

export function requireUnused(store: Store, kind: Kind, id: string, unfinished: Tournament[]): void {
  const { name } = store.getOwn(kind, id);
  if (kind === "template") {
    const users = unfinished.filter(({ templateId }) => templateId === id);
    if (users.length > 0)
      refuse(
        "template_in_use",
        `${name} is in use by ${named("unfinished tournament", users)}. Delete it once play is over.`,
      );
    return;
  }
  const users = store.list("template").filter((template) => template[`${kind}Id`] === id);
  if (users.length > 0)
    refuse(
      "block_in_use",
      `${name} is in use by ${named("template", users)}. Choose another ${libraryKinds[kind].noun} there first.`,
    );
}
