import type { CoreReplyOf, CoreRouteKey, CoreRoutes, LinkRouteKey } from "#contract/core/index.ts";
import { createClient, type ClientOptions, type RequestArgs } from "./http.ts";

type PageRouteKey = Exclude<CoreRouteKey, LinkRouteKey>;

/** Core's API, as browsers call it. */
export interface CoreClient {
  call: <Key extends PageRouteKey>(
    key: Key,
    ...args: RequestArgs<Key, CoreRoutes>
  ) => Promise<CoreReplyOf<Key>>;
  download: <Key extends PageRouteKey>(key: Key, ...args: RequestArgs<Key, CoreRoutes>) => Promise<Blob>;
}

export function createCoreClient(options: ClientOptions = {}): CoreClient {
  // Core keeps no replies, as they could name people, so nothing is sent twice unasked.
  return createClient({ timeoutMs: 20_000, ...options, retryDelaysMs: [] }) as unknown as CoreClient;
}
