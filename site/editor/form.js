// Shows a form that the server has laid out. Nothing here knows a kind or a term.

import { button, holding, icon, iconButton, saving, select } from "./controls.js";
import { h, withCode } from "./dom.js";
import { choose } from "./menu.js";
import { problemsAt } from "./problems.js";
import {
  act,
  afterRender,
  ask,
  edit,
  followed,
  look,
  notify,
  refusalText,
  render,
  store,
} from "./store.js";
import { knows, languageName, say, word } from "./words.js";

const SINGLE = ["text", "id", "number", "flag", "choice", "ref", "name", "timing", "file"];
const PICKED = ["ref", "name", "timing"];
const TYPED = ["text", "id", "ref", "name"];

export const idOf = (path) => `field-${encodeURIComponent(path.join("."))}`;
const withGrammar = new Set();
let help = "";
let captions = {};

/** Puts the keyboard in a field, or in the nearest one round it that is shown. */
export function focusField(path) {
  afterRender(() => {
    const field = document.getElementById(idOf(path));
    if (!field) return path.length && focusField(path.slice(0, -1));
    const controls = [
      "textarea:placeholder-shown",
      "input, textarea, select, .picker",
      ".add",
      "button",
    ];
    controls
      .map((some) => field.querySelector(some))
      .find(Boolean)
      ?.focus({ preventScroll: true });
    field.scrollIntoView({ block: "nearest" });
  });
}

async function change(what, focus) {
  await edit(what);
  if (focus) focusField(focus);
}

async function openMenu(event, node, purpose, title, typed) {
  const anchor = event.currentTarget;
  await look(); // whatever was just typed is saved first
  const answer = await ask("menu", { path: node.path, purpose });
  if (answer.refusal) return notify(refusalText(answer));
  const { options } = answer;
  const isObvious =
    purpose === "add" && options.length === 1 && !typed && !options[0].label && !options[0].open;
  const option = isObvious ? options[0] : await choose(anchor, title, options, typed);
  if (option?.open) {
    await look({ opened: [...store.opened.slice(-50), option.open] });
    focusField(option.open);
  } else if (option) {
    await change(
      option.change,
      option.change.do === "rename" ? node.path.slice(0, -1) : option.change.path,
    );
  }
}

const setting = (node) => (value) => ({ change: { do: "set", path: node.path, value } });

function typedBox(node, label) {
  const subject = store.state.subject;
  const isDrawing = node.value.includes("\n");
  const save = (typed, more) => {
    const value = isDrawing ? typed : typed.trim();
    const isRemoved = !value && typeof node.path.at(-1) === "string" && !node.required;
    return edit(
      { do: isRemoved ? "remove" : "set", path: node.path, value },
      { on: subject, ...more },
    );
  };
  const attributes = {
    value: node.value,
    "aria-label": label,
    "aria-description": node.help,
    placeholder: node.default,
    autocomplete: "off",
    spellcheck: "false",
    ...saving(subject.file, save),
  };
  if (isDrawing) {
    return h("textarea", {
      ...attributes,
      class: "drawing",
      wrap: "off",
      rows: node.value.split("\n").length,
    });
  }
  if (node.sort === "number" && /^(-?\d+(\.\d+)?)?$/.test(node.value)) {
    return h("input", {
      ...attributes,
      type: "number",
      step: "any",
      min: node.least,
      max: node.most,
    });
  }
  return h("input", {
    ...attributes,
    size: Math.min(40, Math.max(node.sort === "number" ? 4 : 9, node.value.length + 1)),
  });
}

function upload(node, label) {
  async function onchange({ target }) {
    const [file] = target.files;
    const reader = new FileReader();
    await new Promise((done) => ((reader.onload = done), reader.readAsDataURL(file)));
    const data = reader.result.split(",")[1];
    await act("upload", { document: store.document, path: node.path, name: file.name, data });
    target.value = "";
  }
  const input = h("input", {
    type: "file",
    class: "unseen",
    onchange,
    "aria-label": say("form.upload-for", { label }),
  });
  return h("label", { class: "button" }, input, say("form.upload"));
}

function single(node, label) {
  const set = (value) => change(setting(node)(value).change);
  const pick = (event) =>
    openMenu(event, node, "value", label, TYPED.includes(node.sort) && setting(node));
  const described = { "aria-label": label, "aria-description": node.help };
  if (node.sort === "flag") {
    return h("input", {
      type: "checkbox",
      checked: node.value,
      onchange: holding(set),
      ...described,
    });
  }
  if (node.sort === "choice") {
    const known = node.choices.find(
      (one) => word(one).toLowerCase() === word(node.value).toLowerCase(),
    );
    const value = known ?? (node.value || node.default);
    const options = [...new Set([...node.choices, value])].map((one) => [
      one,
      one ? word(one) : say("form.choose"),
    ]);
    return select(value, options, set, described);
  }
  if (PICKED.includes(node.sort)) {
    const shown =
      captions[node.path.join(".")] || (node.sort === "timing" ? word(node.value) : node.value);
    const text = shown || node.default || say("form.choose");
    const attributes = {
      type: "button",
      class: ["picker", !shown && "empty"],
      "aria-haspopup": "dialog",
    };
    return h(
      "button",
      { ...attributes, ...described, "aria-label": `${label}: ${text}`, onclick: pick },
      h("span", {}, text),
      icon("down"),
    );
  }
  const hasIdeas = node.sort === "text" && !node.value.includes("\n");
  return [
    typedBox(node, label),
    hasIdeas && iconButton("down", say("form.ideas", { label }), pick),
    node.sort === "file" && upload(node, label),
  ];
}

/** One box for each language. `on` is the document that the text is in. */
export function prose(node, label, on = store.state.subject) {
  const isAlone = node.versions.length === 1;
  const isStarted = !isAlone && node.versions.some((one) => one.text);
  return node.versions.map(({ language, text = "", gender = "", plural = "" }) => {
    const key = `${idOf(node.path)}-${language}`;
    const named = isAlone ? label : `${label} (${languageName(language)})`;
    const saying = (part) => (value, more) =>
      edit({ do: "say", path: node.path, language, part, value: value.trim() }, { on, ...more });
    const words = String(text).trimEnd();
    const box = h("textarea", {
      value: words,
      lang: language,
      placeholder: isStarted && say("form.translate"),
      rows: Math.max(words.split("\n").length, Math.ceil(words.length / 70)),
      "aria-label": named,
      "aria-description": node.help,
      ...saving(on.file, saying("text"), { live: true }),
    });
    const mayBeNoun = words && words.length < 40 && !/[.!?]$/.test(words) && language !== "en";
    const showsGrammar = withGrammar.has(key) || gender || plural;
    const genders = [["", "–"], ...["m", "f", "n"].map((one) => [one, say(`form.gender.${one}`)])];
    return h(
      "div",
      { class: "version", "data-key": key },
      !isAlone && h("span", { class: "tag", "aria-hidden": true }, language),
      box,
      mayBeNoun &&
        !showsGrammar &&
        iconButton("more", say("form.grammar"), () => (withGrammar.add(key), render())),
      showsGrammar && [
        select(gender.charAt(0), genders, saying("gender"), { "aria-label": say("form.gender") }),
        h("input", {
          value: plural,
          size: 10,
          "aria-label": say("form.plural"),
          placeholder: say("form.plural"),
          ...saving(on.file, saying("plural")),
        }),
      ],
    );
  });
}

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
  const isWords = node.sort === "list" && TYPED.includes(node.holds);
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

/** A field of a model: its label, what it holds, and its problems. */
function row(node) {
  const label = word(node.path.at(-1));
  const showHelp = (event) => {
    event.stopPropagation();
    if (node.help && help !== node.help) ((help = node.help), render());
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
    !node.required && node.path.join() !== "name" && remover(node, label),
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
  const caption = knows(`term.${node.verb}`)
    ? say(`term.${node.verb}`)
    : captions[node.path.join(".")];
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

export const asId = (typed) =>
  typed
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9_]+/g, "-")
    .replace(/^-|-$/g, "");

/** An item of a list, or an entry of a mapping whose keys are the author's. */
function entry(parent, node, index, outer) {
  const label = `${outer} ${parent.sort === "map" ? node.path.at(-1) : index + 1}`;
  const key = parent.sort === "map" && keyBox(parent, node, label);
  const problems = problemsAt(node.path);
  const attributes = { id: idOf(node.path), "data-key": `entry-${index}` };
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
  const name = node.fields.find((field) => field.path.at(-1) === "name")?.versions?.[0]?.text;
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
  captions = followed("captions", {}, 0).answer?.captions ?? {};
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

export const helpLine = () =>
  h("p", { class: "hint", lang: help ? "en" : null }, help ? withCode(help) : say("form.hint"));
