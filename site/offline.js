// The service worker. The build puts two lists before it: HASHES, of every file by its path,
// and PDFS, of those to fetch ahead.
//
// Each file is kept under its hash. So a new build costs only the files that changed, a download
// that was cut short goes on where it stopped, and the old build is served until the new is whole.

const ROOT = new URL("./", location.href);
const CACHE = `deckwright ${ROOT.pathname}`;
const AT_ONCE = 8;

const addressOf = (path) => {
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  return new URL(`${encoded}?${HASHES[path]}`, ROOT).href;
};

async function download(cache, path) {
  const response = await fetch(addressOf(path), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A page may not be answered with a redirected response, and some hosts redirect ".html".
  await cache.put(addressOf(path), new Response(response.body, response));
}

async function keep(paths) {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const waiting = paths.filter((path) => !kept.has(addressOf(path)));
  const work = async () => {
    while (waiting.length) await download(cache, waiting.shift());
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  const current = new Set(Object.keys(HASHES).map(addressOf));
  const old = (await cache.keys()).filter((request) => !current.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

function pathOf(address) {
  const { origin, pathname } = new URL(address);
  if (origin !== ROOT.origin || !pathname.startsWith(ROOT.pathname)) return undefined;
  const path = decodeURIComponent(pathname.slice(ROOT.pathname.length));
  const meant = pathname.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`];
  return meant.find((one) => Object.hasOwn(HASHES, one));
}

async function answer(path, request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(addressOf(path), { ignoreVary: true });
  if (kept) return kept;
  try {
    await download(cache, path);
    return await cache.match(addressOf(path), { ignoreVary: true });
  } catch {
    return fetch(request);
  }
}

addEventListener("install", (event) => {
  const pages = Object.keys(HASHES).filter((path) => !path.endsWith(".pdf"));
  event.waitUntil(keep(pages).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  event.waitUntil(dropOldFiles().then(() => clients.claim()));
});

// PDFs come after the pages, and a failure only leaves them for the next visit.
addEventListener("message", (event) => {
  if (event.data === "keep-pdfs") event.waitUntil(keep(PDFS).catch(() => {}));
});

addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (path) event.respondWith(answer(path, event.request));
});
