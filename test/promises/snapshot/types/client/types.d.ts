import type { FileRoute, Level, ListRoute, PublicTournament, Routes, Topics } from "./shapes.js";
/** A method and a path under `/api/v1`, as in `"POST /tournaments/{id}/start"`. */
export type Route = keyof Routes;
/** The path's `{names}` as fields, beside `body` and `query`. */
export type Request<Key extends Route> = Routes[Key]["request"];
export type Reply<Key extends Route> = Routes[Key]["reply"];
export type Topic = keyof Topics;
export type View<Key extends Topic> = Topics[Key]["view"];
type Item<Key extends ListRoute> = Reply<Key>["items"][number];
type Given<Fields> = object extends Fields ? [fields?: Fields] : [fields: Fields];
/** Fits Svelte's `$store` and React's `useSyncExternalStore(store.subscribe, store.get, store.get)`. */
export interface Store<Value> {
    get: () => Value;
    /** Calls the listener at once, then on each change. Returns the way to stop. */
    subscribe: (listener: (value: Value) => void) => () => void;
}
export interface LiveTournament extends PublicTournament {
    levels: Level[];
    /** The level in play, or the one that play returns to after a break. */
    blinds: Level;
    nextBlinds: Level | null;
    /** Null during play. */
    breakRemainingMs: number | null;
}
export interface ClientOptions {
    /** The venue's address, such as `http://192.168.1.20:8080`. */
    url: string;
    /** An API token. What is public needs none. */
    token?: string | undefined;
    /** How long one try of a request may take: 30 seconds unless given. */
    timeoutMs?: number | undefined;
    /** The venue has refused a store, which is undefined from now on. Unless given, this goes to the console. */
    onRefused?: ((refusal: {
        code: string;
        store: string;
    }) => void) | undefined;
}
/**
 * A store is undefined until its first value comes, and holds a socket only while it has listeners.
 * The same arguments always give the same store.
 */
export interface Client {
    /** Throws an `ApiError`. With no answer it tries again, and a write is still done only once. */
    call: <Key extends Exclude<Route, FileRoute>>(route: Key, ...request: Given<Request<Key>>) => Promise<Reply<Key>>;
    /** Every page of a list. */
    all: <Key extends ListRoute>(route: Key, ...request: Given<Request<Key>>) => Promise<Item<Key>[]>;
    /** For a route whose reply is a file. */
    download: <Key extends FileRoute>(route: Key, ...request: Given<Request<Key>>) => Promise<Blob>;
    /** From now on the client and its stores act as this operator. From outside the venue it takes their passphrase. Returns the session's token. */
    logIn: (operator: string, pin: string, passphrase?: string) => Promise<string>;
    /** A tournament's public state, with a clock that counts down each second, also while the link is lost. */
    tournament: (id: string) => Store<LiveTournament | undefined>;
    /** One of a tournament's lists, fetched again whenever the tournament changes. It needs a token. */
    list: <Key extends ListRoute & `GET /tournaments/{id}/${string}`>(route: Key, request: Request<Key>) => Store<Item<Key>[] | undefined>;
    /** Any live topic. */
    view: <Key extends Topic>(topic: Key, ...params: Given<Topics[Key]["params"]>) => Store<View<Key> | undefined>;
    /** Whether the venue can be reached. While it cannot, stores keep their last value. */
    isOnline: Store<boolean | undefined>;
}
export {};
