// What is round the work: the bar at the top, the list of documents, and a document's heading.

import { button, icon, iconButton, select } from "./controls.js";
import { deleteDocument, duplicateDocument, newDocument, renameDocument } from "./documents.js";
import { h } from "./dom.js";
import { openBuild, openPlaytest } from "./jobs.js";
import { choose } from "./menu.js";
import { act, ask, look, render, store } from "./store.js";
import { drafts } from "./text.js";
import { LANGUAGES, kindName, language, say, speak } from "./words.js";

const MOST_OF_A_KIND = 200;
let filter = "";

async function changeLanguage(wanted) {
  localStorage.setItem("deckwright-language", wanted);
  await speak(wanted);
  await look();
}

export function topBar(onpick) {
  const { pack, undo, redo, documents } = store.state;
  const status = store.offline
    ? "offline"
    : store.waiting
      ? "saving"
      : drafts.size
        ? "unsaved"
        : "saved";
  return h(
    "header",
    { class: "top" },
    h("img", { src: "icon.svg", alt: "", width: 26, height: 26 }),
    h("strong", { title: pack.folder }, pack.is_made ? pack.name : "Deckwright"),
    pack.is_made && [
      iconButton("undo", say("undo"), () => act("undo"), { disabled: !undo }),
      iconButton("redo", say("redo"), () => act("redo"), { disabled: !redo }),
    ],
    h("span", { class: ["status", status] }, pack.is_made && say(`status.${status}`)),
    pack.is_made && [
      button(say("playtest"), () => openPlaytest(onpick), {
        icon: "play",
        disabled: !documents.some((one) => one.plays),
      }),
      button(say("build"), () => openBuild(onpick), {
        icon: "build",
        class: "signal",
        disabled: !documents.length,
      }),
    ],
    select(language, Object.entries(LANGUAGES), changeLanguage, { "aria-label": say("language") }),
    h(
      "a",
      { class: "button", href: "manual/editor.html", target: "manual" },
      icon("help"),
      say("help"),
    ),
  );
}

async function browseOthers({ currentTarget }) {
  const options = ask("others").then(({ documents = [] }) =>
    documents.map(({ title, kind, key }) => ({ label: title, code: kindName(kind), key, also: [key] })),
  );
  const option = await choose(currentTarget, say("others"), options);
  if (option) look({ document: option.key });
}

export function documentList() {
  const { documents, pack } = store.state;
  const found = documents.filter((one) =>
    `${one.title} ${one.id}`.toLowerCase().includes(filter.toLowerCase()),
  );
  const isMission = (one) => Number(Boolean(one.plays));
  const groups = Map.groupBy(
    found.toSorted((a, b) => isMission(b) - isMission(a)),
    (one) => one.kind,
  );
  const item = (one) =>
    h(
      "li",
      { "data-key": one.key },
      h(
        "button",
        {
          type: "button",
          "aria-current": one.key === store.document,
          title: one.id,
          onclick: () => look({ document: one.key, tab: store.tab === "text" ? "text" : "" }),
        },
        h("span", {}, one.title),
        one.worst &&
          h(
            "span",
            { class: one.worst },
            icon(one.worst),
            h("span", { class: "unseen" }, say(one.worst)),
          ),
      ),
    );
  const games = new Set(
    documents.map((one) => one.kind.split("/")[0]).filter((game) => pack.games.includes(game)),
  );
  const group = ([kind, some]) => {
    const game = kind.split("/")[0];
    const title = [
      kind ? kindName(kind) : say("unreadable"),
      games.size > 1 && games.has(game) && say(`game.${game}.short`),
    ];
    return h(
      "section",
      { "data-key": kind },
      h("h2", {}, title.filter(Boolean).join(" · ")),
      h("ul", {}, some.slice(0, MOST_OF_A_KIND).map(item)),
      some.length > MOST_OF_A_KIND &&
        h("p", { class: "quiet" }, say("more-documents", { count: some.length - MOST_OF_A_KIND })),
    );
  };
  const oninput = (event) => {
    filter = event.target.value;
    render();
  };
  return h(
    "nav",
    { class: "documents", "aria-label": say("documents") },
    button(say("new"), () => newDocument(), {
      icon: "add",
      class: "primary",
      disabled: !pack.languages.length,
    }),
    (documents.length > 10 || filter) &&
      h("input", {
        type: "search",
        value: filter,
        placeholder: say("filter"),
        "aria-label": say("filter"),
        oninput,
      }),
    h("div", { class: "scrolls" }, [...groups].map(group)),
    button(say("others"), browseOthers, {
      icon: "copy",
      class: "bare",
      disabled: !pack.languages.length,
    }),
    pack.manifest &&
      button(say("settings"), () => look({ document: "pack", tab: "" }), {
        icon: "settings",
        class: "bare",
        "aria-current": store.document === "pack",
      }),
  );
}

export function heading(subject) {
  const tab = (name) =>
    button(
      say(name === "canvas" && subject.kind === "gears/mission" ? "tab.levels" : `tab.${name}`),
      () => look({ tab: name }),
      { "aria-pressed": name === subject.tab },
    );
  const isDocument = Boolean(subject.kind);
  const canCopy = isDocument && ["", "other-pack"].includes(subject.lock);
  return h(
    "div",
    { class: "heading" },
    h(
      "h1",
      {},
      subject.key === "pack" ? say("settings") : subject.title,
      isDocument && h("small", {}, kindName(subject.kind)),
    ),
    h(
      "div",
      { class: "switch tabs", role: "group", "aria-label": say("views") },
      subject.tabs.map(tab),
    ),
    isDocument && [
      iconButton("copy", say("duplicate"), () => duplicateDocument(subject), {
        disabled: !canCopy,
      }),
      iconButton("rename", say("rename"), () => renameDocument(subject), {
        disabled: Boolean(subject.lock),
      }),
      iconButton("delete", say("delete"), () => deleteDocument(subject), {
        disabled: Boolean(subject.lock),
      }),
    ],
  );
}

export function lockNotice(subject) {
  const lock = subject.lock || (subject.tab === "canvas" && subject.drawn?.lock);
  const offer =
    subject.lock === "other-pack" &&
    button(say("duplicate"), () => duplicateDocument(subject), { icon: "copy" });
  return (
    lock &&
    h(
      "p",
      { class: ["banner", lock === "broken" && "error"] },
      icon(lock === "broken" ? "error" : "lock"),
      h("span", {}, say(`lock.${lock}`)),
      offer,
    )
  );
}
