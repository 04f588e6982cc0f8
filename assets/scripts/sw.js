// Keeps one whole release for offline play. `cargo xtask seal` fills in its id and its files.
//
// A new release takes over as soon as it is cached in full, but only the next page load shows it.
// A page that is already open goes on finding its own release's files, whose names no other
// release shares, until no such page is left.

const RELEASE = "__RELEASE__";
const FILES = "__FILES__".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site can share an origin, each under its own path.
const PREFIX = `gomoku ${scope} `;
const CACHE = PREFIX + RELEASE;
// By its name, as some hosts have no directory index.
const PAGE = `${scope}index.html`;

/**
 * Caches everything or fails. If that is an install, the browser keeps the release that it has.
 * @returns {Promise<void>}
 */
async function fillCache() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) {
    throw new Error("the server has moved on to another release");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // A response that was redirected may not answer a navigation, but a copy of it may.
  await cache.put(scope, new Response(page.body, page));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  const key = address === PAGE ? scope : address;
  const options = { ignoreVary: true };
  const kept =
    (await caches.match(key, { ...options, cacheName: CACHE })) ?? (await caches.match(key, options));
  return kept ?? fetch(request);
}

/**
 * Any app on the origin can delete our cache, or files from it.
 * @returns {Promise<void>}
 */
async function refillCache() {
  const cache = await caches.open(CACHE);
  const kept = await Promise.all([scope, ...FILES].map((file) => cache.match(file, { ignoreVary: true })));
  if (kept.includes(undefined)) await fillCache();
}

/**
 * Older releases can go once a page of this one is alone.
 * @returns {Promise<void>}
 */
async function dropOlderReleases() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// Each page says which release it is, once it has loaded.
worker.addEventListener("message", (event) => {
  if (event.data === RELEASE) event.waitUntil(refillCache().then(dropOlderReleases));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
    event.respondWith(respond(event.request));
  }
});
