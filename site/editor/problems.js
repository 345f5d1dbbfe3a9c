// The compiler's problems: beside the work, and at the fields that they are about.

import { icon } from "./controls.js";
import { h, withCode } from "./dom.js";
import { store } from "./store.js";
import { knows, say } from "./words.js";

/** The compiler's hints are for those who type. Some are put in terms of a map's tools. */
function advice({ code, hint }) {
  const isDrawn = store.state.subject?.tab !== "text" && knows(`repair.${code}`);
  if (isDrawn) return h("small", {}, say(`repair.${code}`));
  return hint && h("small", { lang: "en" }, withCode(hint));
}

const text = ({ message, code, hint }) => [
  h(
    "span",
    { class: "message", lang: "en" },
    withCode(message.charAt(0).toUpperCase() + message.slice(1)),
  ),
  advice({ code, hint }),
];
const heading = ({ code }) => knows(`problem.${code}`) && h("strong", {}, say(`problem.${code}`));

// An empty box says that well enough, and one line stands for all of them in the list.
const isUntranslated = ({ code }) => code === "missing-translation";

export function problemsAt(path) {
  const here = store.state.problems.filter(
    (one) => one.path?.join(".") === path.join(".") && !isUntranslated(one),
  );
  const line = (one) =>
    h("p", { class: one.severity }, icon(one.severity), h("span", {}, heading(one), text(one)));
  return here.length > 0 && h("div", { class: "faults" }, here.map(line));
}

/** `onpick` leads to where a problem is. */
export function problemList(problems, onpick) {
  const titles = Object.fromEntries(store.state.documents.map((one) => [one.key, one.title]));
  const item = (one) =>
    h(
      "li",
      { class: one.severity },
      h(
        "button",
        { type: "button", onclick: () => onpick(one) },
        icon(one.severity),
        h("span", { class: "unseen" }, say(one.severity)),
        h(
          "span",
          {},
          heading(one),
          text(one),
          h(
            "small",
            { class: "where" },
            titles[one.document] ?? one.file,
            one.line > 0 && ` · ${say("line", one)}`,
          ),
        ),
      ),
      h(
        "a",
        {
          href: `manual/reference/diagnostics.html#${one.code}`,
          target: "manual",
          title: say("explain"),
          "aria-label": `${say("explain")} ${one.code}`,
        },
        icon("help"),
      ),
    );
  const untranslated = problems.filter(isUntranslated);
  const summary = h(
    "button",
    { type: "button", onclick: () => onpick(untranslated[0]) },
    icon("warning"),
    say("untranslated", { count: untranslated.length }),
  );
  const others = problems.filter((one) => !isUntranslated(one));
  return h(
    "ul",
    { class: "problem-list" },
    others.map(item),
    untranslated.length > 0 && h("li", { class: "warning" }, summary),
  );
}

/** `misfits` are those found only by laying the pack out on paper, which takes a while. */
export function problemPanel(misfits, isSure, onpick) {
  const { problems } = store.state;
  const errors = store.state.errors + misfits.filter((one) => one.severity === "error").length;
  const warnings = store.state.errors + store.state.warnings + misfits.length - errors;
  const counts = [
    errors && say("errors", { count: errors }),
    warnings && say("warnings", { count: warnings }),
  ];
  const unlisted = errors + warnings - problems.length - misfits.length;
  return h(
    "section",
    { class: "panel problems", "aria-labelledby": "problems-title" },
    h(
      "h2",
      { id: "problems-title" },
      say("problems"),
      h("span", { role: "status" }, counts.filter(Boolean).join(", ")),
    ),
    errors + warnings
      ? problemList([...misfits, ...problems], onpick)
      : h("p", { class: "fine" }, icon("check"), say(isSure ? "no-problems" : "none-so-far")),
    unlisted > 0 && h("p", { class: "quiet" }, say("more-problems", { count: unlisted })),
  );
}
