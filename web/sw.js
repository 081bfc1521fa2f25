// Keeps one whole build for offline play. A new build is installed beside it, complete or not at
// all, and takes over only when a player accepts it or every tab has closed. Of the languages, it
// keeps those that have been used.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const release = globalThis.HUNCH_RELEASE;
const scope = worker.registration.scope;
// Other sites, and other copies of Hunch, can share this origin.
const OURS = `hunch ${scope} `;
const CURRENT = OURS + release?.id;
/** Looking after the caches waits this long, so that it does not hold up the page's own files. */
const START_UP_MS = 1000;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));
const openTabs = async () =>
  (await worker.clients.matchAll({ type: "window", includeUncontrolled: true })).filter((tab) =>
    tab.url.startsWith(scope),
  );

/**
 * A copy to keep, if the response is the very file that this build wants. It must be a copy,
 * because a response that was redirected cannot answer a navigation.
 * @param {Response | undefined} response @param {string} integrity
 */
async function checked(response, integrity) {
  // The status does not matter: some hosts serve 404.html itself as a 404.
  if (!response) return;
  const bytes = await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...hash))}` !== integrity) return;
  return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/**
 * Takes a file from an earlier build or the HTTP cache if it can, so that none is downloaded twice.
 * @param {string} path @param {string} integrity
 */
async function obtain(path, integrity) {
  // The page is in the HTTP cache under whatever address it was opened at.
  const [tab] = path === "index.html" ? await openTabs() : [];
  const sources = [
    () => caches.match(scope + path),
    () => fetch(tab?.url.split("#")[0] ?? path, { cache: "force-cache" }),
    () => fetch(path, { cache: "reload" }),
  ];
  for (const source of sources) {
    const copy = await checked(await source(), integrity);
    if (copy) return { path, copy };
  }
  // A host may put an error page of its own there, and play does not need it.
  if (path === "404.html") return;
  throw new Error(`${path} is missing, or fails its integrity check.`);
}

/** @param {Record<string, string>} files */
async function install(files) {
  const whole = await Promise.all(Object.entries(files).map(([path, integrity]) => obtain(path, integrity)));
  const cache = await caches.open(CURRENT);
  await Promise.all(whole.map((file) => file && cache.put(file.path, file.copy)));
}

/** @param {string} path @returns {string | undefined} its language's tag, if it is a translation */
const languageOf = (path) => path.match(/(?:^|\/)language-([\w-]+)\.json$/)?.[1];

/** @param {Record<string, string>} files @param {(language: string | undefined) => boolean} isWanted */
const filesFor = (files, isWanted) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => isWanted(languageOf(path))));

/** What is no translation, and the languages that any build has kept. @param {Record<string, string>} files */
async function filesInUse(files) {
  const kept = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = kept.flat().map((request) => languageOf(request.url));
  return filesFor(files, (language) => !language || used.includes(language));
}

/**
 * Older builds stay while another tab may still be running one. Newer ones are not ours to drop.
 * @param {string} arriving the id of the page that is loading, which `matchAll` may leave out
 */
async function dropOlderBuilds(arriving) {
  // Once a reloaded page has arrived, the one that it replaced is gone.
  await worker.clients.get(arriving);
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await openTabs()).some((tab) => tab.id !== arriving)) return;
  for (const name of await ourCaches()) if (name !== CURRENT) await caches.delete(name);
}

/** @param {string} path @param {boolean} isPage */
async function kept(path, isPage) {
  const current = await caches.match(scope + path, { cacheName: CURRENT });
  if (current || isPage) return current;
  // Every build's code has its hash in its path, so an older tab can only be given its own.
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(scope + path, { cacheName });
    if (response) return response;
  }
}

/** @param {Request} request */
async function answer(request) {
  const asked = request.url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  const isPage = request.mode === "navigate";
  // Safari's Cache API can reject at any time, and the network may still be there.
  const copyOf = (/** @type {string} */ path) => kept(path, isPage).catch(() => undefined);
  const copy = await copyOf(asked.includes("%23") ? "404.html" : asked);
  return copy ?? fetch(request).catch(async () => (isPage && (await copyOf("404.html"))) || Response.error());
}

/** Adds whichever of these files the cache lacks, if they can be had. @param {Record<string, string>} files */
async function keep(files) {
  const add = async (/** @type {[string, string]} */ [path, integrity]) => {
    if (!(await caches.match(scope + path, { cacheName: CURRENT }))) await install({ [path]: integrity });
  };
  await Promise.allSettled(Object.entries(files).map(add));
}

/** A development server is now at this address, so a release kept from before must go. */
async function retire() {
  for (const name of await ourCaches()) await caches.delete(name);
  await worker.registration.unregister();
  for (const tab of await openTabs()) await tab.navigate(tab.url.split("#")[0]).catch(() => {});
}

if (release) {
  worker.addEventListener("install", (event) => event.waitUntil(filesInUse(release.files).then(install)));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("message", (event) => {
    if (event.data === "take-over") worker.skipWaiting();
    else event.waitUntil(keep(filesFor(release.files, (language) => language === event.data.tag)));
  });
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(scope)) return;
    event.respondWith(answer(request));
    if (request.mode !== "navigate") return;
    const tidy = () => dropOlderBuilds(event.resultingClientId);
    // The browser, or another site on this origin, may have cleared some files.
    const mend = () => filesInUse(release.files).then(keep);
    const started = new Promise((done) => setTimeout(done, START_UP_MS));
    event.waitUntil(Promise.allSettled([started.then(mend).then(tidy)]));
  });
} else {
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(retire()));
}
