/**
 * The service worker: keeps one release of the site, whole in each language that its reader has used, and serves from it.
 * The build puts `RELEASE` before this text. It is a classic script, for Firefox's sake, so it imports nothing.
 */

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BASE = new URL("./", location.href);
const PREFIX = `rulewright:${BASE.pathname} release `;
const CACHE = PREFIX + RELEASE.id;
const PARALLEL_DOWNLOADS = 6;
/** The files that every language uses. */
const SHARED = /^assets\/rulewright\/(pyodide|wasm|late)-/;

service.addEventListener("install", (event) => {
  // A preview has no unsaved release to protect: live reload has already replaced its pages.
  const filled = languagesInUse().then((folders) => Promise.all(folders.map(fill)));
  event.waitUntil(filled.then(() => (RELEASE.preview ? service.skipWaiting() : undefined)));
});

service.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases(0)));

service.addEventListener("message", (event) => {
  if (event.data.type === "take-over") event.waitUntil(service.skipWaiting());
  if (event.data.type === "adopt") {
    const outcome = adopt(event.data.script).catch(() => "unavailable");
    event.waitUntil(outcome.then((state) => event.ports[0].postMessage(state)));
  }
});

service.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.method === "GET" ? pathOf(request.url) : undefined;
  if (path === undefined) return;
  if (holds(path)) event.respondWith(ownFile(event, path).then((whole) => partAskedFor(request, whole)));
  else if (request.mode === "navigate") event.respondWith(otherPage(request, path));
  else if (path.startsWith(`${folderOf(path)}assets/`)) event.respondWith(olderAsset(request));
  // The rest is left to the browser. A request made from here outlives its page, so live reload's long polls would soon
  // take every connection to the server.
});

/**
 * The file that an address stands for, if it is under our base.
 * @param {string} address
 */
function pathOf(address) {
  const url = new URL(address);
  if (url.origin !== BASE.origin || !url.pathname.startsWith(BASE.pathname)) return undefined;
  try {
    return decodeURIComponent(url.pathname.slice(BASE.pathname.length)).replace(/(^|\/)$/, "$1index.html");
  } catch {
    return undefined;
  }
}

/** @param {string} path */
const holds = (path) => Object.hasOwn(RELEASE.files, path);

/**
 * The folder of a file's language, such as "ja/". The main language's is "".
 * @param {string} path
 */
const folderOf = (path) => RELEASE.folders.find((folder) => path.startsWith(folder)) ?? "";

/** @param {string} path */
const addressOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), BASE).href;

/** @param {string} path */
const pageAddressOf = (path) => addressOf(path).replace(/\/index\.html$/, "/");

/**
 * A file is stored under its hash, so a later release can tell that it is unchanged.
 * @param {string} path
 */
const keyOf = (path) => `${addressOf(path)}?${encodeURIComponent(RELEASE.files[path])}`;

/** @param {string} path */
const stored = (path) => caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

const otherReleases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** The folders of the languages that any release holds here, and of those that are open in a tab. */
async function languagesInUse() {
  const tabs = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.flatMap((tab) => pathOf(tab.url) ?? []).map(folderOf);
  const used = [];
  for (const folder of ["", ...RELEASE.folders]) {
    const home = await caches.match(addressOf(`${folder}index.html`), { ignoreSearch: true, ignoreVary: true });
    if (home || open.includes(folder)) used.push(folder);
  }
  return used;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function ownFile(event, path) {
  const { request } = event;
  if (RELEASE.preview) {
    return fetch(request, { cache: "no-cache" }).catch(async () => (await stored(path)) ?? Response.error());
  }
  return (await stored(path)) ?? (request.mode === "navigate" ? pageInNewLanguage(event, path) : fetch(request));
}

/**
 * Opening a page is what has its language stored. With no connection, the reader gets it in a language that is.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function pageInNewLanguage(event, path) {
  try {
    const page = await fetch(event.request);
    event.waitUntil(fill(folderOf(path)).catch(console.warn));
    return page;
  } catch (error) {
    for (const folder of ["", ...RELEASE.folders]) {
      const other = folder + path.slice(folderOf(path).length);
      if (await stored(other)) return Response.redirect(pageAddressOf(other) + new URL(event.request.url).search);
    }
    throw error;
  }
}

/**
 * Answers a Range header, without which Safari plays no audio or video. As HTTP allows, a header that is malformed or
 * asks for several ranges gets the whole file.
 * @param {Request} request
 * @param {Response} whole
 */
async function partAskedFor(request, whole) {
  const [, first, last] = request.headers.get("Range")?.match(/^bytes=(\d*)-(\d*)$/i) ?? [];
  if (whole.status !== 200 || !(first || last)) return whole;
  const file = await whole.blob();
  // "2-5" is those four bytes, "2-" is all from there on, and "-5" is the last five.
  const start = first ? Number(first) : Math.max(file.size - Number(last), 0);
  const end = first && last ? Math.min(Number(last) + 1, file.size) : file.size;
  if (start >= end) return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${file.size}` } });
  const headers = {
    "Accept-Ranges": "bytes",
    "Content-Length": String(end - start),
    "Content-Range": `bytes ${start}-${end - 1}/${file.size}`,
    "Content-Type": file.type,
  };
  return new Response(file.slice(start, end), { status: 206, headers });
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function otherPage(request, path) {
  if (holds(`${path}/index.html`)) return Response.redirect(`${addressOf(path)}/${new URL(request.url).search}`);
  return fetch(request).catch(async () => (await stored(`${folderOf(path)}404.html`)) ?? Response.error());
}

/**
 * A tab still on the last release asks for its own scripts, which the server no longer has.
 * @param {Request} request
 */
async function olderAsset(request) {
  for (const cacheName of await otherReleases()) {
    const response = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (response) return partAskedFor(request, response);
  }
  return fetch(request);
}

/** @type {Map<string, Promise<void>>} */
const filling = new Map();

/**
 * Stores whatever of this release a language needs and lacks, and fails unless all of it then is stored.
 * @param {string} folder
 */
function fill(folder) {
  const work = filling.get(folder) ?? storeMissing(folder).finally(() => filling.delete(folder));
  filling.set(folder, work);
  return work;
}

/** @param {string} folder */
async function storeMissing(folder) {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const needed = Object.keys(RELEASE.files).filter((path) => folderOf(path) === folder || SHARED.test(path));
  const missing = needed.filter((path) => !present.has(keyOf(path)));
  const others = await otherReleases();
  const work = async () => {
    for (let path = missing.pop(); path !== undefined; path = missing.pop()) {
      await cache.put(keyOf(path), (await unchanged(path, others)) ?? (await download(path)));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

/**
 * @param {string} path
 * @param {string[]} releases
 */
async function unchanged(path, releases) {
  for (const cacheName of releases) {
    const response = await caches.match(keyOf(path), { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** @param {string} path */
async function download(path) {
  const address = pageAddressOf(path);
  // The preview server adds its live-reload script to each page, so their hashes cannot match.
  const unchecked = RELEASE.preview && path.endsWith(".html");
  const integrity = unchecked ? "" : `sha256-${RELEASE.files[path]}`;
  // The browser's own cache usually holds Pyodide by now, but may as well hold an older release's page.
  const response = await fetch(address, { integrity, cache: unchecked ? "reload" : "force-cache" }).catch(() =>
    fetch(address, { integrity, cache: "reload" }),
  );
  if (!response.ok && !path.endsWith("404.html")) throw new Error(`${address}: ${response.status}`);
  // A redirected response may not answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

/**
 * Takes control of a page that has just loaded, and says how it stands.
 * @param {string} script the address of the page's script, which tells what release it is from
 */
async function adopt(script) {
  const path = pathOf(script) ?? "";
  await fill(folderOf(path));
  await service.clients.claim();
  if (!holds(path)) return "outdated";
  await dropOtherReleases(1);
  return "ready";
}

/** @param {number} current how many open tabs are known to be on this release; any other may still need its own */
async function dropOtherReleases(current) {
  const tabs = await service.clients.matchAll({ type: "window" });
  const others = await otherReleases();
  const { installing, waiting } = service.registration;
  if (installing || waiting || (tabs.length > current && !RELEASE.preview)) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
