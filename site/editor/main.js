// Puts the page together, and starts it.

import * as deck from "./canvases/deck.js";
import * as levels from "./canvases/levels.js";
import * as tile from "./canvases/tile.js";
import { button } from "./controls.js";
import { firstSteps, settleClash, welcome } from "./documents.js";
import { h, patch } from "./dom.js";
import { focusField } from "./fields.js";
import { formOf, helpLine } from "./form.js";
import { documentList, heading, lockNotice, topBar } from "./frame.js";
import { problemPanel } from "./problems.js";
import { proofPanel } from "./proof.js";
import { act, followed, look, onRender, store, watch } from "./store.js";
import { drafts, goToLine, leaveText, rescueDrafts, saveText, textPane } from "./text.js";
import { LANGUAGES, say, speak } from "./words.js";

// Each has `pane(subject)`, and may have `panels(subject)` and `point(subject, problem)`.
const CANVASES = { deck, levels, tile };

async function goToProblem(problem) {
  const { subject } = store.state;
  if (CANVASES[subject?.canvas?.type]?.point?.(subject, problem) || !problem.document) return;
  await look({ document: problem.document, tab: store.tab === "text" ? "text" : "form" });
  const { subject: shown, problems } = store.state;
  const same = problems.find(
    (one) => one.line === problem.line && one.column === problem.column && one.path,
  );
  const canvas = shown.tabs.includes("canvas") && same?.path[0] === "plan";
  if (canvas) await look({ tab: "canvas" });
  else if (shown.tab === "text") goToLine(problem.line);
  else focusField(same?.path ?? problem.path ?? []);
}

function pane(subject) {
  if (subject.tab === "text") return textPane(subject);
  leaveText();
  if (subject.tab === "form") {
    return h(
      "div",
      { class: "pane" },
      h("div", { class: "scrolls padded", "data-key": subject.key }, formOf(subject)),
      helpLine(),
    );
  }
  if (subject.canvas) return CANVASES[subject.canvas.type].pane(subject);
  return h(
    "div",
    { class: "padded" },
    h("p", {}, say("canvas.blocked")),
    button(say("tab.form"), () => look({ tab: "form" })),
  );
}

function page() {
  const { pack, subject, errors } = store.state;
  const notice = store.offline ? say("refusal.offline") : store.notice?.text;
  const alert = h("p", { class: "notice", role: "alert" }, notice);
  if (!pack.is_made)
    return [topBar(goToProblem), h("main", { class: "alone" }, welcome(pack)), alert];
  if (!subject)
    return [
      topBar(goToProblem),
      documentList(),
      h("main", { class: "broad" }, firstSteps(pack)),
      alert,
    ];
  const panels =
    CANVASES[subject.canvas?.type]?.panels?.(subject) ?? (subject.kind && proofPanel());
  const { answer, stale } = errors ? {} : followed("misfits", {}, 1500);
  return [
    topBar(goToProblem),
    documentList(),
    h("main", {}, heading(subject), lockNotice(subject), pane(subject)),
    h(
      "aside",
      { "aria-label": say("beside") },
      panels,
      problemPanel(answer?.problems ?? [], !stale, goToProblem),
    ),
    alert,
  ];
}

function paint() {
  if (!store.state) return;
  const { pack, subject } = store.state;
  document.title = [subject?.kind && subject.title, pack.name, "Deckwright"]
    .filter(Boolean)
    .join(" – ");
  document.body.dataset.game = subject?.kind.split("/")[0] || (pack.games[0] ?? "");
  rescueDrafts();
  patch(document.getElementById("app"), page());
}

function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog")) return;
  const key = event.key.toLowerCase();
  const hasOwnUndo = event.target.unsaved || (event.target.closest(".source") && drafts.size);
  if (key === "s") saveText();
  else if ((key === "z" || key === "y") && !hasOwnUndo)
    act(key === "y" || event.shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
}

const preferred = [
  localStorage.getItem("deckwright-language"),
  ...navigator.languages.map((one) => one.slice(0, 2)),
];
const address = new URLSearchParams(location.hash.slice(1));
await speak(preferred.find((one) => one in LANGUAGES) ?? "en");
store.onclash = settleClash;
onRender(paint);
addEventListener("keydown", onShortcut);
addEventListener("beforeunload", (event) => {
  if (drafts.size || document.activeElement?.unsaved) event.preventDefault();
});
const tab = ["canvas", "form", "text"].find((one) => one === address.get("tab")) ?? "";
await look({ document: address.get("document") ?? "", tab });
watch();
