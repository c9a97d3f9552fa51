import type { ProblemBody } from "#contract/common.ts";
import type { CallOf } from "#contract/declare.ts";
import type { ReplyOf, RouteKey, Routes } from "#contract/index.ts";
import { API, fill, queryText } from "./paths.ts";
import { keepUnanswered } from "./unanswered.ts";

/** A refusal from the venue; with status 0 and code `unreachable`, no answer at all. */
export class ApiError extends Error {
  readonly problem: ProblemBody;

  constructor(problem: ProblemBody) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** A request that may have been done. */
export class NoAnswer extends ApiError {
  /** Runs a second try that may not send the very same thing, such as a form that has changed since. It is refused if the first try arrived. */
  readonly tryAgain: <Result>(work: () => Promise<Result>) => Promise<Result>;

  constructor(tryAgain: NoAnswer["tryAgain"]) {
    super(UNREACHABLE);
    this.tryAgain = tryAgain;
  }
}

export type RequestOf<Key extends keyof Table & string, Table = Routes> = CallOf<Key, Table[Key]> &
  (Table[Key] extends { upload: object } ? { file: Blob } : unknown) & {
    idempotencyKey?: string;
    /** Waits as long as for a file. */
    isSlow?: boolean;
  };

export type RequestArgs<Key extends keyof Table & string, Table = Routes> =
  object extends RequestOf<Key, Table> ? [request?: RequestOf<Key, Table>] : [request: RequestOf<Key, Table>];

export type ListKey = {
  [Key in RouteKey]: ReplyOf<Key> extends { nextCursor: string | null } ? Key : never;
}[RouteKey];
export type ItemOf<Key extends ListKey> = ReplyOf<Key> extends { items: (infer Item)[] } ? Item : never;

export interface Client {
  call: <Key extends RouteKey>(key: Key, ...args: RequestArgs<Key>) => Promise<ReplyOf<Key>>;
  /** For a route whose reply is a file. */
  download: <Key extends RouteKey>(key: Key, ...args: RequestArgs<Key>) => Promise<Blob>;
  /** Every page of a list. */
  all: <Key extends ListKey>(key: Key, ...args: RequestArgs<Key>) => Promise<ItemOf<Key>[]>;
}

export interface ClientOptions {
  /** Such as `http://192.168.1.20:8080`; empty for the page's own origin. */
  baseUrl?: string;
  token?: () => string | null;
  /** Waits before each further try when no answer comes. */
  retryDelaysMs?: number[];
  timeoutMs?: number;
  /** Stands in for the global `fetch`. */
  send?: (url: string, init: RequestInit) => Promise<Response>;
}

interface AnyRequest {
  body?: unknown;
  file?: Blob;
  query?: Parameters<typeof queryText>[0];
  idempotencyKey?: string;
  isSlow?: boolean;
}

/** `crypto.randomUUID` does not exist on a plain HTTP origin. */
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");
}

const FILE_TIMEOUT_MS = 120_000;
const SLOW_BYTES_PER_MS = 50;

const UNREACHABLE: ProblemBody = {
  type: "about:blank",
  title: "Unreachable",
  status: 0,
  code: "unreachable",
  detail: "Felt did not answer. Check the Wi-Fi and try again: it will not be done twice.",
};

const FIRST_TRY_ARRIVED =
  "Your first try did arrive, and is saved as it stood then. Check it first: sending this again does it a second time.";

export function createClient({
  baseUrl = "",
  token,
  retryDelaysMs = [250, 1000, 2500],
  timeoutMs = 8000,
  send = (url, init) => fetch(url, init),
}: ClientOptions = {}): Client {
  const unanswered = keepUnanswered();

  async function fetchOnce(
    url: string,
    init: RequestInit,
    wantsFile: boolean,
    isSlow = false,
  ): Promise<{ isOk: boolean; json: unknown }> {
    const abort = new AbortController();
    const timer = setTimeout(
      () => {
        abort.abort();
      },
      init.body instanceof Blob
        ? FILE_TIMEOUT_MS + init.body.size / SLOW_BYTES_PER_MS
        : isSlow || wantsFile
          ? FILE_TIMEOUT_MS
          : timeoutMs,
    );
    try {
      const response = await send(url, { ...init, signal: abort.signal });
      return {
        isOk: response.ok,
        json: await (wantsFile && response.ok ? response.blob() : response.json()),
      };
    } finally {
      clearTimeout(timer);
    }
  }

  /** Most refusals, such as a log-in that has ended, say nothing of an earlier try, so its key is kept. */
  function refusalOf(problem: ProblemBody, key: string, { idempotencyKey }: AnyRequest): ApiError {
    const isReused = problem.code === "idempotency_key_reused";
    if (isReused || problem.code === "reply_erased") unanswered.settle(key);
    return new ApiError(isReused && !idempotencyKey ? { ...problem, detail: FIRST_TRY_ARRIVED } : problem);
  }

  async function call(route: string, request: AnyRequest = {}, wantsFile = false): Promise<unknown> {
    const [method = "GET", path = ""] = route.split(" ");
    const url = baseUrl + API + fill(path, request) + queryText(request.query);
    const body = method === "GET" ? null : JSON.stringify(request.body ?? {});
    const { file } = request;
    const write = { target: `${method} ${url}`, body: file ? randomKey() : (body ?? "") };
    const contentType = file ? "application/octet-stream" : "application/json";
    const key = request.idempotencyKey ?? unanswered.keyFor(write) ?? randomKey();
    const bearer = token?.();
    const headers = {
      ...(bearer ? { authorization: `Bearer ${bearer}` } : {}),
      ...(body === null ? {} : { "content-type": contentType, "idempotency-key": key }),
    };
    for (let tries = 0; ; tries++) {
      const answer = await fetchOnce(
        url,
        { method, headers, body: file ?? body },
        wantsFile,
        request.isSlow,
      ).catch(() => null);
      if (answer) unanswered.heard();
      if (answer?.isOk && body !== null) unanswered.settle(key);
      if (answer?.isOk) return answer.json;
      if (answer) throw refusalOf(answer.json as ProblemBody, key, request);
      if (body !== null) unanswered.keep(write, key);
      if (tries >= retryDelaysMs.length) throw new NoAnswer((work) => unanswered.repeating(key, work));
      await new Promise((resolve) => setTimeout(resolve, retryDelaysMs[tries]));
    }
  }

  async function all(route: string, request: AnyRequest = {}): Promise<unknown[]> {
    const items: unknown[] = [];
    let cursor: string | undefined;
    do {
      const query = { ...request.query, limit: 1000, cursor };
      const page = (await call(route, { ...request, query })) as {
        items: unknown[];
        nextCursor: string | null;
      };
      items.push(...page.items);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    return items;
  }

  return {
    call,
    all,
    download: (route: string, request?: AnyRequest) => call(route, request, true),
  } as Client;
}
