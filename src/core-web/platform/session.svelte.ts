import { createCoreClient, type CoreClient } from "#client/core.ts";
import { ApiError } from "#client/http.ts";
import { stored } from "#web/platform/stored.svelte.ts";

export interface Session {
  /** Calls with this session's token, which it forgets once Core refuses it. */
  api: CoreClient;
  token: { current: string | null };
}

function sessionFor(role: string): Session {
  const token = stored<string | null>(`core.${role}`, null);
  const client = createCoreClient({ token: () => token.current });
  function onFailure(error: unknown): never {
    if (error instanceof ApiError && error.problem.code === "invalid_token") token.current = null;
    // A venue promises that a second try is not done twice, and Core does not.
    if (error instanceof ApiError && error.problem.code === "unreachable")
      throw new ApiError({ ...error.problem, detail: "Felt did not answer. Check your connection." });
    throw error;
  }
  return {
    token,
    api: {
      call: (key, ...args) => client.call(key, ...args).catch(onFailure),
      download: (key, ...args) => client.download(key, ...args).catch(onFailure),
    },
  };
}

export const admin = sessionFor("admin");
export const person = sessionFor("person");
