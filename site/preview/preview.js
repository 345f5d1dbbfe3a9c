// Asks the server for the shown document, then waits there for each save.
"use strict";

const RETRY_MS = 1500;
const PAUSE_BEFORE_LAYOUT_MS = 300;
const element = (id) => document.getElementById(id);

let state = { document: "", language: "" };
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
        show(next);
        // A document that is gone for the length of a save is come back to.
        const isListed = next.documents.some((one) => one.address === wanted.document);
        const stays = after !== "" && !isListed && next.problems.length > 0;
        wanted = { document: stays ? wanted.document : next.document, language: next.language };
        setTimeout(() => addMisfits(next, signal), PAUSE_BEFORE_LAYOUT_MS);
      }
      after = next.edition;
    } catch (error) {
      if (!signal.aborted) {
        const isGone = error instanceof TypeError;
        element("status").textContent = isGone ? "The preview has stopped." : error.message;
        after = "";
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }
}

function show(next) {
  const shown = element("shown");
  if (next.html !== state.html) {
    shown.innerHTML = next.html || "<p>There is nothing to show yet.</p>";
    document.documentElement.dataset.game = shown.firstElementChild.dataset.game ?? "common";
    window.deckwright.enhance(shown);
  }
  if (next.document !== state.document) {
    history.replaceState(null, "", `#/${next.document}`);
    scrollTo(0, 0);
  }
  shown.classList.toggle("outdated", next.outdated);
  showChoices(next);
  showProblems(next.problems, next.outdated);
  state = next;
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

function showProblems(problems, outdated) {
  element("problems").hidden = problems.length === 0;
  element("problems").replaceChildren(
    ...problems.map(({ severity, text }) =>
      Object.assign(document.createElement("pre"), { className: severity, textContent: text }),
    ),
  );
  const count = problems.length === 1 ? "1 problem" : `${problems.length || "No"} problems`;
  element("status").textContent = outdated ? `${count}; this is the last good result.` : `${count}.`;
}

async function addMisfits(shown, signal) {
  if (state !== shown) {
    return;
  }
  const query = { document: shown.document, language: shown.language };
  const found = await ask("misfits", query, signal).catch(() => null);
  if (found?.problems.length && state === shown) {
    showProblems([...found.problems, ...shown.problems], shown.outdated);
  }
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
