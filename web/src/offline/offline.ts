/** The service worker. It keeps one whole build, so that the files of two never mix. */

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build: the files of the page, and a digest of them. */
declare const FILES: string[];
declare const DIGEST: string;

// Other copies of the page may share the origin, under other paths.
const prefix = `whydoku ${self.registration.scope} `;
const name = prefix + DIGEST;

/** These are large and not for everyone, so each is kept only once it has been used. */
const RARE = ["scanner.wasm", "decoder.wasm"].map(
  (file) => new URL(file, self.registration.scope).href,
);

async function install(): Promise<void> {
  const files = [...FILES];
  for (const file of RARE) if (await caches.match(file)) files.push(file);
  const cache = await caches.open(name);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== name);
  await Promise.all(stale.map((key) => caches.delete(key)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const cache = await caches.open(name);
  const { origin, pathname } = new URL(request.url);
  const file = (origin + pathname).replace(/\/index\.html$/, "/");
  const kept = await cache.match(file);
  if (kept || !RARE.includes(file)) return kept ?? fetch(request);
  const response = await fetch(file, { cache: "no-cache" });
  // A full disk must not stop the file from being read.
  if (response.ok) await cache.put(file, response.clone()).catch(() => null);
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// A new build waits until the player asks for it, or has closed every tab of the old one.
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

export {};
