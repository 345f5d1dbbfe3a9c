// The controls for single values and for text.

import { holding, icon, iconButton, saving, select } from "./controls.js";
import { h } from "./dom.js";
import { TYPED, captionOf, change, idOf, openMenu } from "./fields.js";
import { act, edit, render, store } from "./store.js";
import { helpFor, languageName, say, word } from "./words.js";

const PICKED = ["ref", "name", "timing"];
const withGrammar = new Set();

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
    "aria-description": helpFor(node.help).text,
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
    await new Promise((done) => {
      reader.onload = done;
      reader.readAsDataURL(file);
    });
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

export function single(node, label) {
  const set = (value) => change(setting(node)(value).change);
  const pick = (event) =>
    openMenu(event, node, "value", label, TYPED.includes(node.sort) && setting(node));
  const described = { "aria-label": label, "aria-description": helpFor(node.help).text };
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
    const shown = captionOf(node) || (node.sort === "timing" ? word(node.value) : node.value);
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
      "aria-description": helpFor(node.help).text,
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
        iconButton("more", say("form.grammar"), () => {
          withGrammar.add(key);
          render();
        }),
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
