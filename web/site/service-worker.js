// Keeps one release of the site whole, so that it opens offline. A newer one takes over once every
// tab of the old one is closed, so the two never mix.

/** @type {{version: string, files: string[]}} */
const RELEASE = { version: "", files: [] }; // The build fills this in.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several copies of the site may share a host. */
const PREFIX = `fourfold-site ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  // The host may answer the folder's own address with a listing, or not at all.
  const file = address === worker.registration.scope ? `${address}index.html` : address;
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);

  // Some hosts redirect index.html to the folder, and a browser refuses to open a response that was redirected.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
