// Asks the server for the shown document, then waits there for each save.
"use strict";

const RETRY_MS = 1500;
const HEARTBEAT_MS = 3000;
const PATIENCE_MS = 8000;
const PAUSE_BEFORE_LAYOUT_MS = 300;
const element = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

let state = { document: "", language: new URLSearchParams(location.search).get("language") ?? "" };
let waiting = new AbortController();

async function ask(name, query, signal) {
  const response = await fetch(`${name}.json?${new URLSearchParams(query)}`, { signal });
  const answer = await response.json();
  if (answer.failure) {
    throw new Error(answer.failure);
  }
  return answer;
}

async function follow(wanted) {
  waiting.abort();
  waiting = new AbortController();
  const { signal } = waiting;
  let after = "";
  while (!signal.aborted) {
    try {
      const next = await ask("state", { ...wanted, after }, signal);
      if (next.edition !== after) {
        showStopped(false);
        show(next);
        // A document that is gone for the length of a save is come back to.
        const isListed = next.documents.some((one) => one.address === wanted.document);
        const stays = after !== "" && !isListed && next.problems.length > 0;
        wanted = { document: stays ? wanted.document : next.document, language: next.language };
      }
      after = next.edition;
    } catch (error) {
      if (!signal.aborted) {
        const isGone = error instanceof TypeError;
        showStopped(isGone);
        element("status").textContent = isGone ? "Stopped." : error.message;
        after = "";
        state = { ...state, save: null }; // the next server counts its saves from the start
        await pause(RETRY_MS);
      }
    }
  }
}

function show(next) {
  const isTurned = next.document !== state.document;
  if (next.html !== state.html || isTurned) {
    replaceShown(next.html || "<p>There is nothing to show yet.</p>", !isTurned);
  }
  if (isTurned || next.language !== state.language) {
    const query = new URLSearchParams({ language: next.language });
    history.replaceState(isTurned ? null : history.state, "", `?${query}#/${next.document}`);
  }
  if (isTurned) {
    element("pictures").replaceChildren();
    scrollTo(0, 0);
  }
  document.body.classList.toggle("outdated", next.outdated);
  // A list that is made again would close under the author's hand.
  const choices = ({ documents, document, languages, language }) =>
    JSON.stringify([documents, document, languages, language]);
  if (choices(next) !== choices(state)) showChoices(next);
  showProblems(next);
  if (isTurned || next.language !== state.language || next.save !== state.save) showPrinted(next);
  state = next;
}

function replaceShown(html, keepsViews) {
  const shown = element("shown");
  const views = new Map(keepsViews ? figures().map((one) => [one.id, viewOf(one)]) : []);
  shown.innerHTML = html;
  // A figure in full screen puts the rest of the page to sleep, and can no longer wake it.
  for (const covered of document.querySelectorAll("[inert]")) covered.inert = false;
  document.documentElement.dataset.game = shown.firstElementChild.dataset.game ?? "common";
  window.deckwright.enhance(shown);
  for (const figure of figures()) {
    if (views.has(figure.id)) restoreView(figure, views.get(figure.id));
  }
}

const figures = () => [...element("shown").querySelectorAll('[data-widget="figure"]')];

function viewOf(figure) {
  const view = figure.querySelector(".figure-view");
  return {
    isFull: figure.classList.contains("full"),
    zoom: Number(view.style.getPropertyValue("--zoom") || 1),
    scrolled: [view.scrollLeft, view.scrollTop],
  };
}

function restoreView(figure, { isFull, zoom, scrolled }) {
  if (isFull) figure.querySelector('[data-zoom="full"]').click();
  // It is zoomed as a reader would, by a pinch in small steps: a trackpad's is a wheel with Control.
  const view = figure.querySelector(".figure-view");
  const steps = Math.ceil(Math.log(zoom) / 0.25);
  const deltaY = (-100 * Math.log(zoom)) / steps;
  for (let step = 0; step < steps; step++) {
    view.dispatchEvent(new WheelEvent("wheel", { ctrlKey: true, deltaY }));
  }
  view.scrollTo(...scrolled);
}

function showChoices({ documents, document: current, languages, language }) {
  const groups = Map.groupBy(documents, (one) => one.kind);
  element("documents").replaceChildren(
    ...[...groups].map(([kind, members]) => {
      const group = Object.assign(document.createElement("optgroup"), { label: kind });
      group.append(...members.map((one) => new Option(one.name, one.address)));
      return group;
    }),
  );
  element("documents").value = current;
  element("languages").replaceChildren(...languages.map((code) => new Option(code, code)));
  element("languages").value = language;
  element("languages").hidden = languages.length < 2;
}

function showProblems({ problems, count, checked, outdated }) {
  const unlisted = count - problems.length;
  const more = unlisted ? [{ severity: "", text: `And ${unlisted} more.` }] : [];
  element("problems").hidden = count === 0;
  element("problems").replaceChildren(
    ...[...problems, ...more].map(({ severity, text }) =>
      Object.assign(document.createElement("pre"), { className: severity, textContent: text }),
    ),
  );
  const found = count === 1 ? "1 problem" : `${count} problems`;
  const clean = checked ? "No problems." : "Checking that everything will print…";
  const note = outdated ? "; this is the last good result" : "";
  element("status").textContent = count ? `${found}${note}.` : clean;
}

// The pictures of the last save stay until the new ones are there.
async function showPrinted({ document: address, language, save }) {
  const isCurrent = () =>
    state.document === address && state.language === language && state.save === save;
  await pause(PAUSE_BEFORE_LAYOUT_MS);
  if (!isCurrent()) return;
  const found = await ask("printed", { document: address, language }).catch(() => null);
  if (!found || !isCurrent()) return;
  const links = [
    ...found.cards.map((name, index) => picture(name, "card", `Card face ${index + 1}`)),
    ...found.sheets.map((name, index) => picture(name, "sheet", `Page ${index + 1}`)),
  ];
  await Promise.allSettled(links.map((link) => link.firstChild.decode()));
  if (!isCurrent()) return;
  element("pictures").replaceChildren(...links);
  element("printed").hidden = links.length === 0;
}

function picture(name, className, alt) {
  const href = `assets/${name}`;
  const link = Object.assign(document.createElement("a"), { href, className, target: "_blank" });
  link.append(Object.assign(new Image(), { src: href, alt }));
  return link;
}

// A server that is suspended leaves a request waiting, just as one with no news does.
async function watchServer() {
  for (;;) {
    await pause(HEARTBEAT_MS);
    const answer = await ask("alive", {}, AbortSignal.timeout(PATIENCE_MS)).catch(() => null);
    showStopped(!answer);
  }
}

function showStopped(isStopped) {
  element("stopped").hidden = !isStopped;
  document.body.classList.toggle("stopped", isStopped);
  document.title = isStopped ? "Stopped: Deckwright preview" : "Deckwright preview";
  element("documents").disabled = element("languages").disabled = isStopped;
}

function followAddress() {
  if (location.hash.startsWith("#/") || !state.document) {
    follow({ document: decodeURIComponent(location.hash.slice(2)), language: state.language });
  }
}

element("documents").addEventListener("change", ({ target }) => {
  location.hash = `#/${target.value}`;
});
element("languages").addEventListener("change", ({ target }) => {
  follow({ document: state.document, language: target.value });
});
addEventListener("hashchange", followAddress);
followAddress();
watchServer();
