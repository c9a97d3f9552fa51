import type { VenueMesh } from "#contract/core/mesh.ts";
import type { MeshView } from "#contract/mesh.ts";
import { refuse } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import type { Link } from "../link/index.ts";
import type { MeshStore } from "./store.ts";

interface Scope extends Platform {
  link: Link;
  store: MeshStore;
  view: () => MeshView;
  port: () => number | undefined;
}

function note(change: Change, type: "codeIssued" | "boxRemoved" | "displayRemoved", about: string): void {
  change.append({ stream: "mesh:venue", type, payload: { name: "Remote access", about } });
}

export function addMeshRoutes(router: Router, { link, store, view, port, changes, hosted }: Scope): void {
  function place(): VenueMesh {
    if (hosted) refuse("venue_is_hosted", "This venue is hosted, so it has an address from outside already.");
    if (!link.isJoined()) refuse("no_core", "This venue has not joined a Core. Join one on the Core page.");
    return store.get() ?? refuse("no_mesh", "This venue's Core offers no mesh. Ask its admin.");
  }

  router.answer("GET /mesh", view);
  router.answer("POST /mesh/check", async () => {
    place();
    changes.transact(null, await store.expect(link.ask("POST /link/mesh/domain/check", { body: {} })));
    return view();
  });

  router.commandAfter(
    "POST /mesh/codes",
    async ({ body }) => {
      place();
      return link.ask("POST /link/mesh/keys", { body: { ...body, port: port() } });
    },
    ({ body }, change, { code, expiresAt }) => {
      note(change, "codeIssued", body.kind);
      return { code, expiresAt };
    },
  );

  router.commandAfter(
    "PUT /mesh/domain",
    async ({ body }) => ({
      was: place().ownDomain?.name,
      save: await store.expect(link.ask("PUT /link/mesh/domain", { body })),
    }),
    ({ body: { name } }, change, { was, save }) => {
      save(change);
      const [before, after] = [was ? { name: was } : null, name ? { name } : null];
      recordEdit(change, { kind: "domain", id: "venue", before, after });
      return view();
    },
  );

  router.commandAfter(
    "DELETE /mesh/box",
    async () => ({
      name: place().boxName,
      // The answer could not come back through the tunnel that this closes.
      save: await store.expect(link.askDirectly("DELETE /link/mesh/box", {})),
    }),
    (_, change, { name, save }) => {
      save(change);
      note(change, "boxRemoved", name);
      return view();
    },
  );

  router.commandAfter(
    "DELETE /mesh/displays/{id}",
    async ({ params: { id } }) => {
      const display = place().displays.find((each) => each.id === id);
      if (!display) throw new Problem(404, "display_not_found", "That display is not on the mesh.");
      return { display, save: await store.expect(link.ask("DELETE /link/mesh/displays/{id}", { id })) };
    },
    (_, change, { display, save }) => {
      save(change);
      note(change, "displayRemoved", display.name);
      return view();
    },
  );
}
