// The service worker. The build puts two lists before it: HASHES, of every file by its path,
// and PDFS, of those to fetch ahead.
//
// Each file is kept under its hash. So a new build costs only the files that changed, a download
// that was cut short goes on where it stopped, and the old build is served until the new is whole.
// Nothing is kept that does not match its hash: during an upload, a host serves two builds at once.

const ROOT = new URL("./", location.href);
const CACHE = `deckwright ${ROOT.pathname}`;
const AT_ONCE = 8;

const addressOf = (path) => {
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  return new URL(`${encoded}?${HASHES[path]}`, ROOT).href;
};

const isPdf = (path) => path.endsWith(".pdf");
const PAGES = Object.keys(HASHES).filter((path) => !isPdf(path));

const keptCopy = (cache, path) => cache.match(addressOf(path), { ignoreVary: true });

async function matchesHash(path, bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(HASHES[path]);
}

async function download(cache, path) {
  const response = await fetch(addressOf(path), { cache: "reload" });
  const bytes = await response.arrayBuffer();
  if (!(await matchesHash(path, bytes))) throw new Error(`${path} is not this build's`);
  // A page may not be answered with a redirected response, and some hosts redirect ".html".
  await cache.put(addressOf(path), new Response(bytes, { headers: response.headers }));
}

async function forEach(paths, task) {
  const waiting = [...paths];
  const work = async () => {
    while (waiting.length) await task(waiting.shift());
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

// The pages, and each PDF that the reader has now. What is kept already is checked again, since
// release 1 kept whatever arrived.
async function install() {
  const cache = await caches.open(CACHE);
  const held = (await cache.keys()).map((request) => pathOf(request.url)).filter(Boolean);
  await forEach(new Set([...PAGES, ...held]), async (path) => {
    const copy = await keptCopy(cache, path);
    if (!copy || !(await matchesHash(path, await copy.arrayBuffer()))) await download(cache, path);
  });
  await skipWaiting();
}

async function missing(cache, paths) {
  const kept = new Set((await cache.keys()).map((request) => request.url));
  return paths.filter((path) => !kept.has(addressOf(path)));
}

// Fetches what the copy lacks, which a failure only leaves for the next visit. The page is told
// what is really there, before and after.
let filling = null;
async function complete(page) {
  const cache = await caches.open(CACHE);
  async function report() {
    const lacking = await missing(cache, Object.keys(HASHES));
    page.postMessage({ hasPages: lacking.every(isPdf), pdfsLacking: lacking.filter(isPdf).length });
  }
  await report();
  const wanted = await missing(cache, [...PAGES, ...PDFS]);
  filling ??= forEach(wanted, (path) => download(cache, path))
    .catch(() => {})
    .finally(() => (filling = null));
  await filling;
  await report();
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
  const kept = await keptCopy(cache, path);
  if (kept) return kept;
  try {
    await download(cache, path);
    return await keptCopy(cache, path);
  } catch {
    return fetch(request);
  }
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => {
  event.waitUntil(dropOldFiles().then(() => clients.claim()));
});

addEventListener("message", (event) => event.waitUntil(complete(event.source)));

addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (path) event.respondWith(answer(path, event.request));
});
