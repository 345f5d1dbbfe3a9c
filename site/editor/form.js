// Shows a form that the server has laid out. Nothing here knows a kind or a term.

import { button, icon, iconButton, saving } from "./controls.js";
import { h, withCode } from "./dom.js";
import { TYPED, asId, captionOf, change, idOf, openMenu } from "./fields.js";
import { prose, single } from "./inputs.js";
import { problemsAt } from "./problems.js";
import { afterRender, edit, render, store } from "./store.js";
import { helpFor, knows, language, say, word } from "./words.js";

let help = {}; // of the field that was last pointed at

const SINGLE = ["text", "id", "number", "flag", "choice", "ref", "name", "timing", "file"];

function remover(node, label) {
  async function remove() {
    store.opened = store.opened.filter(
      (path) => idOf(path.slice(0, node.path.length)) !== idOf(node.path),
    );
    await change({ do: "remove", path: node.path }, node.path.slice(0, -1));
  }
  return iconButton("close", say("form.remove", { label }), remove, { class: "bare remove" });
}

function movers(node, label, count) {
  const index = node.path.at(-1);
  const mover = (name, to) =>
    iconButton(
      name,
      say(`form.${name}`, { label }),
      async () => {
        await edit({ do: "move", path: node.path, value: to });
        const moved = idOf([...node.path.slice(0, -1), to]);
        afterRender(() =>
          document.getElementById(moved)?.querySelector(".tools button:enabled")?.focus(),
        );
      },
      { disabled: to < 0 || to >= count },
    );
  return count > 1 && [mover("up", index - 1), mover("down", index + 1)];
}

function adder(node, label) {
  const isWords = node.sort === "list" && TYPED.includes(node.next);
  const path = [...node.path, node.fields.length];
  const typed = isWords && ((value) => ({ change: { do: "insert", path, value } }));
  const isFields = node.sort === "group" || node.sort === "term";
  const text = say(
    isFields
      ? label
        ? "form.more"
        : "form.add-field"
      : node.role
        ? `form.add.${node.role}`
        : "form.add",
  );
  const title = label ? `${text} (${label})` : text;
  const onclick = (event) => openMenu(event, node, "add", title, typed);
  if (node.full) return null;
  if (SINGLE.includes(node.holds) && node.fields.length)
    return iconButton("add", title, onclick, { class: "add round" });
  return button(text, onclick, {
    icon: isFields ? "more" : "add",
    class: "add",
    "aria-label": title,
  });
}

const formChanger = (node, label) =>
  node.forms &&
  iconButton("swap", say("form.other-form", { label }), (event) =>
    openMenu(event, node, "form", label),
  );

const isSmall = (node) =>
  SINGLE.includes(node.sort) || node.sort === "row" || SINGLE.includes(node.holds);

const isOpened = (node) => store.opened.some((path) => idOf(path) === idOf(node.path));
const canRemove = (node) =>
  !node.required && node.path.join() !== "name" && (node.present || isOpened(node));

/** A field of a model: its label, what it holds, and its problems. */
function row(node) {
  const label = word(node.path.at(-1));
  const showHelp = (event) => {
    event.stopPropagation();
    if (!node.help || help.english === node.help) return;
    help = { english: node.help, document: store.document };
    render();
  };
  const problems = problemsAt(node.path);
  return h(
    "div",
    {
      id: idOf(node.path),
      class: ["field", isSmall(node) ? "small" : "large", problems && "faulty"],
      onpointerover: showHelp,
      onkeyup: showHelp,
    },
    h("span", { class: "label" }, label),
    h("div", { class: "control" }, content(node, label), formChanger(node, label)),
    canRemove(node) && remover(node, label),
    problems,
  );
}

function fields(node, label) {
  const isImplied = (field) =>
    field.path.at(-1) === node.verb && field.sort === "flag" && field.value && !field.forms;
  return h(
    "div",
    { class: "fields" },
    node.fields.filter((field) => !isImplied(field)).map(row),
    adder(node, label),
  );
}

function termTitle(node, label) {
  const caption = knows(`term.${node.verb}`) ? say(`term.${node.verb}`) : captionOf(node);
  const text = caption || (node.verb ? word(node.verb) : say("form.choose"));
  const onclick = (event) => openMenu(event, node, "value", label);
  return h(
    "button",
    {
      type: "button",
      class: "picker title",
      title: say("form.replace"),
      "aria-haspopup": "dialog",
      onclick,
    },
    h("span", {}, text),
    icon("down"),
  );
}

function keyBox(parent, node, label) {
  const key = String(node.path.at(-1));
  const named = say("form.key", { label });
  if (parent.keys !== "id" && parent.keys !== "text") {
    const onclick = (event) => openMenu(event, node, "key", named);
    return h(
      "button",
      { type: "button", class: "picker key", onclick },
      h("span", {}, parent.keys === "choice" ? word(key) : key),
      icon("down"),
    );
  }
  const subject = store.state.subject;
  const rename = (typed, more) => {
    const value = parent.keys === "id" ? asId(typed) : typed.trim();
    return (
      value &&
      value !== key &&
      edit({ do: "rename", path: node.path, value }, { on: subject, ...more })
    );
  };
  return h("input", {
    class: "key",
    value: key,
    size: Math.max(6, key.length + 1),
    "aria-label": named,
    spellcheck: "false",
    ...saving(subject.file, rename),
  });
}

/** An item of a list, or an entry of a mapping whose keys are the author's. */
function entry(parent, node, index, outer) {
  const label = `${outer} ${parent.sort === "map" ? node.path.at(-1) : index + 1}`;
  const key = parent.sort === "map" && keyBox(parent, node, label);
  const problems = problemsAt(node.path);
  const attributes = { id: idOf(node.path), "data-key": `entry-${index}` };
  const isNested = node.sort === "map" || (node.sort === "list" && !isSmall(node));
  if (isNested) {
    const tools = h("span", { class: "tools" }, formChanger(node, label), remover(node, label));
    return h(
      "div",
      { ...attributes, class: "card", role: "group", "aria-label": label },
      h("div", { class: "head" }, key, tools),
      problems,
      content(node, label),
    );
  }
  if (node.sort !== "group" && node.sort !== "term") {
    const control = h("div", { class: "control" }, content(node, label), formChanger(node, label));
    const kind = node.sort === "prose" ? "line" : "chip";
    return h(
      "div",
      { ...attributes, class: [kind, problems && "faulty"] },
      key,
      control,
      remover(node, label),
      problems,
    );
  }
  const isBrief = node.sort === "group" && !key && node.fields.every(isSmall);
  const names = node.fields.find((field) => field.path.at(-1) === "name")?.versions ?? [];
  const name = (names.find((one) => one.language === language && one.text) ?? names[0])?.text;
  const title =
    node.sort === "term"
      ? termTitle(node, label)
      : h("span", { class: "title" }, key ? name : [index + 1, name].filter(Boolean).join(" · "));
  const tools = [
    formChanger(node, label),
    parent.sort === "list" && movers(node, label, parent.fields.length),
    remover(node, label),
  ];
  return h(
    "div",
    {
      ...attributes,
      class: ["card", node.sort, node.role, isBrief && "brief", problems && "faulty"],
      role: "group",
      "aria-label": label,
    },
    h("div", { class: "head" }, key, !isBrief && title, h("span", { class: "tools" }, tools)),
    problems,
    (node.verb || node.sort === "group") && fields(node, label),
  );
}

function content(node, label) {
  if (node.sort === "prose") return h("div", { class: "versions" }, prose(node, label));
  if (node.sort === "group")
    return h("div", { class: "card", role: "group", "aria-label": label }, fields(node, label));
  if (node.sort === "term") {
    const head = h("div", { class: "head" }, termTitle(node, label));
    return h(
      "div",
      { class: ["card term", node.role], role: "group", "aria-label": label },
      head,
      node.verb && fields(node, label),
    );
  }
  if (node.sort === "row") {
    return node.fields.map((one, index) =>
      h(
        "span",
        { id: idOf(one.path), class: "control" },
        content(one, `${label} ${index + 1}`),
        problemsAt(one.path),
      ),
    );
  }
  if (!node.fields) return single(node, label);
  return h(
    "div",
    { class: "entries" },
    node.fields.map((one, index) => entry(node, one, index, label)),
    adder(node, label),
  );
}

/** The whole form, or only its field `key`. */
export function formOf(subject, key) {
  if (help.document !== subject.key) help = {};
  const form = subject.form;
  const only = key && form.fields.find((field) => field.path[0] === key);
  const body = only
    ? h("div", { id: idOf(only.path) }, content(only, word(key)), problemsAt(only.path))
    : [problemsAt([]), fields(form, "")];
  return h(
    "fieldset",
    {
      id: idOf([]),
      class: "form",
      disabled: Boolean(subject.lock),
      "data-key": subject.key,
      "aria-label": say("tab.form"),
    },
    body,
  );
}

export function helpLine() {
  const { text, lang } = help.english ? helpFor(help.english) : { text: say("form.hint") };
  return h("p", { class: "hint", lang }, withCode(text));
}
