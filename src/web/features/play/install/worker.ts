// The service worker. It holds the files of /play and nothing else, so the API is never answered from a cache.

/** Filled in by the build. */
declare const CACHE: string;
declare const FILES: string[];

// The project's types are a page's, which clash with a worker's.
interface WorkerEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
declare const self: {
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
  skipWaiting: () => Promise<void>;
  clients: { claim: () => Promise<void> };
};

const PAGE = "/play";

async function install(): Promise<void> {
  await (await caches.open(CACHE)).addAll([PAGE, ...FILES]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith("felt-play-") && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(path: string, request: Request): Promise<Response> {
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  // A scope is a prefix, so the console's /players comes through here too.
  if (request.mode === "navigate" && /^\/play(\/|$)/.test(pathname)) event.respondWith(answer(PAGE, request));
  else if (FILES.includes(pathname)) event.respondWith(answer(pathname, request));
});

export {};
