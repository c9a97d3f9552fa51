import type { FastifyInstance } from "fastify";
import type { OpenApi } from "./http/described.ts";
import type { Threads } from "./workers.ts";

/** What the venues of one process share. None of it holds a venue's state. */
export interface Commons {
  /** From `createFront`. */
  app: FastifyInstance;
  threads: Threads;
  openApi: OpenApi;
}
