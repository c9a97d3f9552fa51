import { meshRoutes } from "#contract/core/mesh.ts";
import { refuse } from "#domain/refusal.ts";
import type { Router } from "../../platform/http/router.ts";

export function addMeshRoutes(router: Router): void {
  for (const key of Object.keys(meshRoutes) as (keyof typeof meshRoutes)[])
    router.answer(key, () => refuse("no_mesh", "This Core has no mesh."));
}
