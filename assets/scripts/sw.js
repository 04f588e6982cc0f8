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

/**
 * Caches everything or fails, in which case the browser keeps the release that it has.
 * @returns {Promise<void>}
 */
async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) {
    throw new Error("the server has moved on to another release");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // A response that was redirected may not answer a navigation, but a copy of it may.
  await cache.put(scope, new Response(page.body, page));
  await worker.skipWaiting();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  const key = address === `${scope}index.html` ? scope : address;
  const options = { ignoreVary: true };
  const kept =
    (await caches.match(key, { ...options, cacheName: CACHE })) ?? (await caches.match(key, options));
  return kept ?? fetch(request);
}

/**
 * A page says which release it is. If that is this one and it is alone, older ones can go.
 * @param {unknown} release
 * @returns {Promise<void>}
 */
async function dropOlderReleases(release) {
  if (release !== RELEASE || (await worker.clients.matchAll()).length > 1) return;
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropOlderReleases(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
    event.respondWith(respond(event.request));
  }
});
