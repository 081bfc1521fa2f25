// Keeps one whole build for offline play. A new build is installed beside it, complete or not at
// all, and takes over only when a player accepts it or every tab has closed.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const release = globalThis.HUNCH_RELEASE;
const scope = worker.registration.scope;
// Other sites, and other copies of Hunch, can share this origin.
const OURS = `hunch ${scope} `;
const CURRENT = OURS + release?.id;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));
const openTabs = async () =>
  (await worker.clients.matchAll({ type: "window", includeUncontrolled: true })).filter((tab) =>
    tab.url.startsWith(scope),
  );

/** @param {Record<string, string>} files */
async function install(files) {
  // "reload" goes past the HTTP cache, and the hash refuses a file from any other build.
  const downloads = Object.entries(files).map(async ([path, integrity]) => {
    const response = await fetch(path, { cache: "reload", integrity });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // A copy, because a response that was redirected cannot answer a navigation.
    return {
      path,
      copy: new Response(await response.blob(), {
        headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
      }),
    };
  });
  const whole = await Promise.all(downloads);
  const cache = await caches.open(CURRENT);
  await Promise.all(whole.map(({ path, copy }) => cache.put(path, copy)));
}

/** Older builds stay while another tab may still be running one. Newer ones are not ours to drop. */
async function dropOlderBuilds() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await openTabs()).length > 1) return;
  for (const name of await ourCaches()) if (name !== CURRENT) await caches.delete(name);
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  // Every build's code has its hash in its path, so an older tab can only be given its own.
  const cacheNames = request.mode === "navigate" ? [CURRENT] : [CURRENT, ...(await ourCaches())];
  for (const cacheName of cacheNames) {
    const kept = await caches.match(scope + path, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

/** Mends the cache if another site on this origin has cleared it. */
async function keepWhole(/** @type {Record<string, string>} */ files) {
  if (await caches.has(CURRENT)) await dropOlderBuilds();
  else await install(files).catch(() => {});
}

/** A development server is now at this address, so a release kept from before must go. */
async function retire() {
  for (const name of await ourCaches()) await caches.delete(name);
  await worker.registration.unregister();
  for (const tab of await openTabs()) await tab.navigate(tab.url.split("#")[0]).catch(() => {});
}

if (release) {
  worker.addEventListener("install", (event) => event.waitUntil(install(release.files)));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("message", () => worker.skipWaiting());
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(scope)) return;
    event.respondWith(answer(request));
    if (request.mode === "navigate") event.waitUntil(keepWhole(release.files));
  });
} else {
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(retire()));
}
