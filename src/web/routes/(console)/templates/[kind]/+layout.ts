import { error, type LoadEvent } from "@sveltejs/kit";
import type { Kind } from "#domain/structures/blocks.ts";
import { kindAt } from "#web/features/templates/index.ts";

export function load({ params }: LoadEvent): { kind: Kind } {
  return { kind: kindAt(params.kind) ?? error(404) };
}
