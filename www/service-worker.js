// Keeps one release of the page for use offline.
//
// The network is asked first, so a visitor who is online always gets the newest release. The cache
// changes only as a whole, when a new worker installs, so offline it never mixes two releases.

// scripts/stamp-release fills in these two.
/** @type {string} */
const RELEASE = "unstamped";
/** @type {Record<string, string>} The SHA-256 of each file of the release, by path. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Several copies of the page may share an origin, and with it the list of caches.
const CACHE_PREFIX = `tidings ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PATIENCE_MS = 5000;
// The large second worker is kept only once the page asks for it, when a visitor has played something.
const LAB = Object.keys(FILES).filter((path) => path.startsWith("lab"));
const CORE = Object.keys(FILES).filter((path) => !LAB.includes(path));

/** @param {Response} response */
async function sha256(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Stores one file, without a second download if the browser still has this release's copy.
 * @param {Cache} cache
 * @param {string} path
 */
async function keep(cache, path) {
  if (await cache.match(new URL(path, SCOPE), { ignoreVary: true })) return;
  // Some hosts redirect index.html to its folder, and a redirected response cannot open a page.
  const address = new URL(path === "index.html" ? "./" : path, SCOPE);
  let response = await fetch(address, { cache: "force-cache" });
  if ((await sha256(response)) !== FILES[path]) response = await fetch(address, { cache: "reload" });
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  if ((await sha256(response)) !== FILES[path]) throw new Error(`${path} is not this release's`);
  await cache.put(new URL(path, SCOPE), response);
}

/** @param {string[]} paths */
async function keepAll(paths) {
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path) => keep(cache, path)));
}

async function install() {
  const hadLab = await caches.match(new URL("lab.js", SCOPE), { ignoreVary: true });
  await keepAll(hadLab ? [...CORE, ...LAB] : CORE);
  await worker.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The server's current copy of a file, or the stored one if the server fails or stays silent.
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const stored = await caches.match(new URL(path, SCOPE), { cacheName: CACHE, ignoreVary: true });
  const fresh = fetch(request, { cache: "no-cache" });
  if (stored === undefined) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(() => resolve(stored), PATIENCE_MS));
  const sound = fresh.then((response) => (response.status < 400 ? response : stored));
  return Promise.race([sound.catch(() => stored), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepAll(LAB)));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.matchAll({ type: "window" }).then((pages) => pages.at(0)?.focus()));
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const path = address.slice(SCOPE.length) || "index.html";
  // Feeds and everything else that is not part of the release pass by untouched.
  if (event.request.method === "GET" && address.startsWith(SCOPE) && Object.hasOwn(FILES, path)) {
    event.respondWith(answer(event.request, path));
  }
});
