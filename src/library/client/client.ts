import { ApiError as OwnError, createClient as createHttp } from "#client/http.ts";
import { fill, queryText } from "#client/paths.ts";
import type { TopicKey } from "#contract/index.ts";
import { ApiError } from "./api-error.ts";
import { followList, followTournament } from "./follow.ts";
import { createStores } from "./stores.ts";
import type { Client, ClientOptions } from "./types.ts";

type Call = (route: string, request?: object) => Promise<unknown>;

function baseUrlOf(url: string): string {
  if (!/^https?:\/\/[^/]/i.test(url))
    throw new TypeError(`url must be a venue's address, such as http://192.168.1.20:8080, and is ${url}`);
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/(\/api\/v1)?\/*$/, "");
}

function inLibraryTerms(call: unknown): Call {
  return (route, request) =>
    (call as Call)(route, request).catch((error: unknown) => {
      throw error instanceof OwnError ? new ApiError(error.problem) : error;
    });
}

function toConsole({ code, store }: { code: string; store: string }): void {
  console.error(`Felt refused ${store}: ${code}`);
}

/** A way to one venue. It opens nothing until it is used. */
export function createClient({
  url,
  token,
  timeoutMs = 30_000,
  onRefused = toConsole,
}: ClientOptions): Client {
  const baseUrl = baseUrlOf(url);
  // A token read from a file or pasted often brings a line's end with it.
  let bearer = token?.trim() ?? null;
  let deviceKey: string | undefined;
  const http = createHttp({ baseUrl, token: () => bearer, timeoutMs });
  const stores = createStores(baseUrl, () => bearer, onRefused);
  const all = inLibraryTerms(http.all);

  const client = {
    call: inLibraryTerms(http.call),
    all,
    download: inLibraryTerms(http.download),
    async logIn(operator, pin, passphrase) {
      const session = await client.call("POST /auth/login", {
        body: { operator, pin, passphrase, deviceKey },
      });
      [bearer, deviceKey] = [session.token, session.deviceKey];
      stores.restart();
      return session.token;
    },
    tournament: (id) => stores.of(`tournament ${id}`, followTournament(id)),
    list: (route: string, request: { id: string; query?: Parameters<typeof queryText>[0] }) =>
      stores.of(
        fill(route, request) + queryText(request.query),
        followList(request.id, () => all(route, request) as Promise<unknown[]>),
      ),
    view: (topic: TopicKey, params: unknown = {}) =>
      stores.of<unknown>(
        fill(topic, params),
        ({ live, set }) => void live.view(topic, params).subscribe(set),
      ),
    isOnline: stores.of<boolean>("isOnline", ({ live, set }) =>
      live.link.subscribe(({ state }) => {
        if (state !== "connecting") set(state === "online");
      }),
    ),
  } as Client;
  return client;
}
