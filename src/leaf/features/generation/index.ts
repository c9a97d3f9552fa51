import { refuse } from "#domain/refusal.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { createJobs } from "./jobs.ts";
import { createMaker, type Dependencies } from "./maker.ts";
import { createServers } from "./servers.ts";

export interface Generation {
  close: () => Promise<void>;
  addRoutes: (router: Router) => void;
}

export function createGeneration(dependencies: Dependencies, outbound = dependencies.outbound): Generation {
  const servers = createServers(dependencies, outbound);
  const jobs = createJobs(dependencies, createMaker(dependencies, outbound, servers));

  return {
    close: jobs.close,
    addRoutes(router) {
      servers.addRoutes(router);
      router.command("POST /generations", ({ body, actor }, change) => {
        if (body.kind === "card" && !servers.find("chat"))
          refuse(
            "no_chat_server",
            "An admin has not set an AI server for cards. They can under Signage, AI set-up.",
          );
        if ((body.kind === "image" || body.hasPicture) && !servers.find("image"))
          refuse(
            "no_image_server",
            "An admin has not set an AI server for pictures. They can under Signage, AI set-up.",
          );
        return jobs.start(change, actor, body);
      });
      router.answer("GET /generations/{id}", ({ params }) => jobs.read(params.id));
      // Stopping twice is stopping once, and nothing is stored, so it needs no transaction.
      router.answer("POST /generations/{id}/cancel", ({ params }) => jobs.cancel(params.id));
    },
  };
}
