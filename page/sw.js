// Keeps the game playable with no network. The server fills in the two templates,
// so this file changes whenever any other does, and browsers then install it anew.
const ASSETS = "{{.Assets}}";
const FILES = "{{.Offline}}".split(" ");

const NETWORK_PATIENCE_MS = 1500;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Copies under other paths of this host have caches of their own.
const cachePrefix = `war ${home} `;
const cacheName = cachePrefix + ASSETS;

async function install() {
  const page = await fetch(home, { cache: "no-cache" });
  // A host that is being updated can answer with the page of another version.
  if (!page.ok || !(await page.clone().text()).includes(ASSETS)) throw new Error("the page is of another version");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES);
  await cache.put(home, page);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  // The version before this one stays, because a tab may still be running it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network when it can, so no version stays pinned.
 * @param {Request} request
 */
async function freshPage(request) {
  const network = fetch(request, { cache: "no-cache" });
  /** @type {Promise<null>} */
  const patience = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, null));
  const fresh = await Promise.race([network.catch(() => null), patience]);
  return fresh?.ok ? fresh : ((await caches.match(home, { cacheName })) ?? network);
}

/** @param {Request} request */
async function cachedFile(request) {
  const own = await caches.match(request, { cacheName, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.source?.postMessage({ assets: ASSETS }));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const path = request.url.slice(home.length).replace(/[?#].*/s, "");
  if (path === "" || path === "index.html") event.respondWith(freshPage(request));
  else if (path.startsWith("app/") || FILES.includes(path)) event.respondWith(cachedFile(request));
});
