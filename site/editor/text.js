// A file's own text. It is saved only when the author says so.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { act, afterRender, render, store } from "./store.js";
import { say } from "./words.js";

const LINE_HEIGHT = 20;
export const drafts = new Map(); // by file: what is typed, and the version that it started from
let shown = "";

export function goToLine(line, { focus = true } = {}) {
  afterRender(() => {
    const box = document.querySelector(".source textarea");
    if (!box) return;
    const start = box.value
      .split("\n")
      .slice(0, line - 1)
      .reduce((sum, one) => sum + one.length + 1, 0);
    box.setSelectionRange(start, start);
    if (focus) box.focus({ preventScroll: true });
    box.closest(".source").scrollTop = (line - (focus ? 5 : 2)) * LINE_HEIGHT;
  });
}

export async function saveText(file = store.state.subject?.file) {
  const draft = drafts.get(file);
  if (!draft) return;
  const answer = await act("save-text", { file, ...draft });
  if (!answer.refusal && drafts.get(file) === draft) drafts.delete(file);
  render();
}

/** A draft whose file has been deleted can no longer be shown, so it is settled as a clash. */
export function rescueDrafts() {
  const { documents, pack } = store.state;
  for (const [file, draft] of drafts) {
    const isThere = file === pack.manifest || documents.some((one) => one.file === file);
    if (isThere || !pack.languages.length) continue;
    drafts.delete(file);
    act("save-text", { file, ...draft });
  }
}

export function textPane(subject) {
  if (subject.text === null) return h("p", { class: "quiet padded" }, say("text.unreadable"));
  if (shown !== subject.key) goToLine(subject.line, { focus: false });
  shown = subject.key;
  const draft = drafts.get(subject.file);
  const text = draft?.text ?? subject.text;
  const lines = text.split("\n");
  const faults = new Map(
    store.state.problems
      .filter((one) => one.file === subject.file)
      .reverse()
      .map((one) => [one.line, one]),
  );
  function oninput({ target }) {
    drafts.set(subject.file, { text: target.value, version: draft?.version ?? subject.version });
    if (target.value === subject.text) drafts.delete(subject.file);
    render();
  }
  const isLocked = Boolean(subject.lock) && subject.lock !== "broken";
  const lineNumber = (_, index) =>
    h("span", { class: !draft && faults.get(index + 1)?.severity }, index + 1);
  return h(
    "div",
    { class: "pane" },
    h(
      "div",
      { class: "source" },
      h("div", { class: "numbers", "aria-hidden": true }, lines.map(lineNumber)),
      h("textarea", {
        value: text,
        rows: lines.length + 1,
        cols: lines.reduce((longest, line) => Math.max(longest, line.length), 40) + 2,
        wrap: "off",
        spellcheck: "false",
        readonly: isLocked,
        "aria-label": subject.file,
        oninput,
      }),
    ),
    h(
      "div",
      { class: "hint" },
      h("code", {}, subject.file),
      h(
        "span",
        {},
        draft && say(draft.version === subject.version ? "text.unsaved" : "text.changed-too"),
      ),
      draft &&
        button(say("text.discard"), () => {
          drafts.delete(subject.file);
          render();
        }),
      !isLocked &&
        button(say("text.save"), () => saveText(), { class: "primary", disabled: !draft }),
    ),
  );
}

export const leaveText = () => (shown = "");
