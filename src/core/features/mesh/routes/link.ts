import type { VenueMesh } from "#contract/core/mesh.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Router } from "../../../platform/http/router.ts";
import { NetbirdError } from "../netbird/client.ts";
import { askForCode, checkDomain, dismiss, needMesh, setDomain, setPort, type Running } from "../requests.ts";
import type { Place } from "../store.ts";
import { venueMeshOf } from "../views.ts";

/** What a venue asks of its own place. */
export function addLinkRoutes(router: Router, running: Running | null): void {
  async function viewAfter(work: (mesh: Running) => Promise<Place>): Promise<VenueMesh> {
    const mesh = needMesh(running);
    return venueMeshOf(mesh.settings, await work(mesh));
  }

  router.answer("POST /link/mesh/keys", ({ caller, body }) =>
    askForCode(needMesh(running), caller.id, body).catch((error: unknown) => {
      if (!(error instanceof NetbirdError)) throw error;
      running?.onError(error);
      throw new Problem(
        503,
        "mesh_unavailable",
        "The mesh's server gave Core no code. Try again in a minute.",
      );
    }),
  );
  router.answer("PUT /link/mesh/box", ({ caller, body }) =>
    viewAfter((mesh) => setPort(mesh, caller.id, body.port)),
  );
  router.answer("DELETE /link/mesh/box", ({ caller }) =>
    viewAfter((mesh) => dismiss(mesh, caller.id, "box")),
  );
  router.answer("DELETE /link/mesh/displays/{id}", ({ caller, params }) =>
    viewAfter((mesh) => dismiss(mesh, caller.id, "display", params.id)),
  );
  router.answer("PUT /link/mesh/domain", ({ caller, body }) =>
    viewAfter((mesh) => setDomain(mesh, caller.id, body.name)),
  );
  router.answer("POST /link/mesh/domain/check", ({ caller }) =>
    viewAfter((mesh) => checkDomain(mesh, caller.id)),
  );
}
