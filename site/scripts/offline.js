// Starts the service worker that keeps a copy of the site, and shows a new build when it has one.

function setUpOffline() {
  if (!location.protocol.startsWith("http") || !navigator.serviceWorker) return;
  // Linked from here, since under file:// the browser would report it as an error.
  const href = new URL(`${html.lang}/app.webmanifest`, ROOT);
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href }));

  const workers = navigator.serviceWorker;
  const script = new URL("offline.js", ROOT);
  const isOurs = () => workers.controller?.scriptURL === script.href;
  const notice = document.querySelector(".update");
  const ready = document.querySelector(".offline-ready");
  let kept = isOurs();
  let busy = false;
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, () => (busy = true), { once: true, passive: true });
  }

  // The page is reloaded at once only if the reader has not begun to use it.
  workers.addEventListener("controllerchange", () => {
    if (kept && busy) notice.hidden = false;
    else if (kept) location.reload();
    kept = isOurs();
    ready.hidden = !kept;
    workers.controller?.postMessage("keep-pdfs");
  });
  ready.hidden = !kept;
  notice.querySelector("button").addEventListener("click", () => location.reload());

  // Without a signal this fails, and the copy stays as it is.
  const check = async () => {
    try {
      const registration = await workers.register(script, { updateViaCache: "none" });
      registration.active?.postMessage("keep-pdfs");
      if (navigator.onLine && kept) await registration.update();
    } catch (error) {
      if (kept) letGoIfGone(error);
    }
  };
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  addEventListener("load", check);
}

// On an author's own machine the address may now serve something else, which the copy would hide.
async function letGoIfGone(error) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  if (!isLocal || !/[( ]404\b/.test(error.message)) return;
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  location.reload();
}
