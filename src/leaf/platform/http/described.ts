import { createWorkers, type Threads } from "../workers.ts";

export type OpenApi = () => Promise<Record<string, unknown>>;

/** The OpenAPI document, made when it is first asked for. */
export function createOpenApi(threads: Threads, version: string): OpenApi {
  let made: Promise<unknown> | undefined;
  return () => {
    made ??= createWorkers(threads)
      .run("describeLeaf", [version])
      .catch((error: unknown) => {
        made = undefined;
        throw error;
      });
    return made as ReturnType<OpenApi>;
  };
}
