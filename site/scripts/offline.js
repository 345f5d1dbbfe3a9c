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
  const state = document.querySelector(".offline-state");
  const { saving, partly, ready, failed } = state.dataset;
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
    workers.controller?.postMessage("complete");
  });
  workers.addEventListener("message", ({ data: { hasPages, pdfsLacking } }) => {
    if (!hasPages) state.textContent = failed;
    else state.textContent = pdfsLacking ? fill(partly, pdfsLacking) : ready;
  });
  notice.querySelector("button").addEventListener("click", () => location.reload());

  function followFirstCopy(worker) {
    if (!worker) return;
    state.textContent = saving;
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant" && !kept) state.textContent = failed;
    });
  }

  // Without a signal this fails, and the copy stays as it is.
  const check = async () => {
    if (kept) workers.controller.postMessage("complete");
    try {
      const registration = await workers.register(script, { updateViaCache: "none" });
      if (!registration.active) followFirstCopy(registration.installing);
      else if (!kept) registration.active.postMessage("complete");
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
