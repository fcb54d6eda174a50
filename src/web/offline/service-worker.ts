/**
 * Keeps a copy of the site for offline use. Pages are fetched from the network first, so a rebuilt
 * site shows at once. The copy is used only when that fails.
 */

// TypeScript cannot load a service worker's types beside a page's, so the few in use are spelled out.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  /** The built files, filled in by vite-plugin-pwa. A file with no revision has a hashed name. */
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PATIENCE_MS = 4000;

// The scope names the cache, so that two copies of the site on one host keep apart.
const { scope } = self.registration;
const revisions = new Map(self.__WB_MANIFEST.map((file) => [scope + file.url, file.revision]));

async function saveSite(): Promise<void> {
  const cache = await caches.open(scope);
  await cache.addAll([...revisions.keys()].map((url) => new Request(url, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOldFiles(): Promise<void> {
  const cache = await caches.open(scope);
  const old = (await cache.keys()).filter((request) => !revisions.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
  await self.clients.claim();
}

async function answer(file: string, request: Request): Promise<Response> {
  const saved = await caches.match(file, { cacheName: scope, ignoreVary: true });
  if (saved === undefined) return fetch(request);
  if (revisions.get(file) === null) return saved;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(request, { cache: "no-cache", signal }).catch(() => undefined);
  // A proxy answers with an error while the server behind it is down.
  if (fresh && fresh.status < 500) return fresh;
  // A copy, since a browser refuses a saved page that was reached through a redirect.
  return new Response(saved.body, saved);
}

self.addEventListener("install", (event) => event.waitUntil(saveSite()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  // Some hosts serve simon.html as /simon.
  const names = [address, `${address}.html`, `${address}index.html`];
  const file = names.find((name) => revisions.has(name));
  if (file !== undefined) event.respondWith(answer(file, event.request));
});

export {};
