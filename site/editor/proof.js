// The document as it will print, with its words in each language.

import { button, openDialog } from "./controls.js";
import { h } from "./dom.js";
import { followed, render, store } from "./store.js";
import { language, languageName, say } from "./words.js";

let chosen = "";

function enlarge(source, alt) {
  const dialog = openDialog({ class: "sheet enlarged", "aria-label": alt }, (close) => [
    h("div", { class: "body", tabindex: 0 }, h("img", { src: source, alt })),
    h("footer", {}, button(say("close"), close)),
  ]);
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
}

function picture(page, index) {
  const source = `data:image/png;base64,${page.png}`;
  const alt = say(page.is_card ? "proof.card" : "proof.page", { number: index + 1 });
  const attributes = {
    type: "button",
    class: page.is_card ? "face" : "page",
    title: say("proof.enlarge"),
  };
  return h(
    "button",
    { ...attributes, onclick: () => enlarge(source, alt) },
    h("img", { src: source, alt }),
  );
}

export function proofPanel() {
  const { languages } = store.state.pack;
  const printed = [chosen, language].find((one) => languages.includes(one)) ?? languages[0] ?? "en";
  const { answer, stale } = followed("proof", { language: printed }, 200);
  const switcher = (code) =>
    button(
      code,
      () => {
        chosen = code;
        render();
      },
      { "aria-pressed": code === printed, "aria-label": `${code}, ${languageName(code)}` },
    );
  const sentences = ([code, lines]) =>
    h(
      "div",
      { class: "version", lang: code },
      h("span", { class: "tag" }, code),
      h(
        "div",
        {},
        lines.map(([label, words]) => h("p", {}, label && h("strong", {}, `${label} · `), words)),
      ),
    );
  // The pictures show one language already, so the others come first.
  const wording = Object.entries(answer?.wording ?? {}).sort(
    ([a], [b]) => (a === printed) - (b === printed),
  );
  const pages = (answer?.pages ?? []).map(picture);
  const before = answer?.pages?.[0]?.is_card ? 1 : pages.length; // a card's back comes after its words
  const shelf = (some) => h("div", { class: ["pages", answer?.is_outdated && "outdated"] }, some);
  const nothing = answer?.refusal ? "proof.blocked" : "proof.nothing";
  return h(
    "section",
    {
      class: ["panel proof", stale && "stale"],
      "aria-labelledby": "proof-title",
      "aria-busy": stale,
    },
    h(
      "h2",
      { id: "proof-title" },
      say("proof"),
      languages.length > 1 && h("span", { class: "switch" }, languages.map(switcher)),
    ),
    h(
      "div",
      { class: "scrolls", tabindex: 0, role: "group", "aria-label": say("proof") },
      answer?.is_outdated && h("p", { class: "quiet" }, say("proof.outdated")),
      pages.length
        ? shelf(pages.slice(0, before))
        : h("p", { class: "quiet" }, say(answer ? nothing : "proof.setting")),
      h("div", { class: "sentences" }, wording.map(sentences)),
      shelf(pages.slice(before)),
    ),
  );
}
