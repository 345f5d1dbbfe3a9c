// Icons, buttons, dialogs and boxes to type in.

import { h, patch, s } from "./dom.js";
import { onRender, render } from "./store.js";
import { say } from "./words.js";

const ICONS = {
  add: "M12 5v14M5 12h14",
  arrow: "M4 17h16M12 14V4M8 8l4-4 4 4",
  build: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  check: "M5 12l5 5 9-10",
  close: "M6 6l12 12M18 6L6 18",
  closed: "M2 12h5M17 12h5M7 9h10v6H7zM12 9v6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cover: "M3 13h6v5H3zM9 13h6v5H9zM15 13h6v5h-6zM6 8h6v5H6zM12 8h6v5h-6z",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  down: "M6 9l6 6 6-6",
  elevation: "M3 18h6v-6h6V6h6",
  entrance: "M3 20h5M16 20h5M12 21V6M7 11l5-5 5 5",
  equipment: "M4 7h16v12H4zM9 7V4h6v3M12 10v6M9 13h6",
  erase: "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M8 20h13",
  error: "M12 3a9 9 0 100 18 9 9 0 000-18zM9 9l6 6M15 9l-6 6",
  exit: "M3 12h5M16 12h5M12 20V3M8 7l4-4 4 4",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.3M12 17h.01",
  hole: "M12 4a8 8 0 100 16 8 8 0 000-16zM12 9a3 3 0 100 6 3 3 0 000-6z",
  left: "M15 6l-6 6 6 6",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 018 0v3",
  marker: "M12 4a8 8 0 100 16 8 8 0 000-16zM10.5 10l2-1.5V16",
  minus: "M5 12h14",
  more: "M5 12h.01M12 12h.01M19 12h.01",
  name: "M4 5h8l8 8-7 7-9-8zM8.5 9h.01",
  open: "M2 15h5M17 15h5M7 15V7M17 15V7",
  pin: "M9 4h6l-1 6 3 4H7l3-4zM12 14v7",
  play: "M7 4l13 8-13 8z",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  rename: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  right: "M9 6l6 6-6 6",
  ruler: "M3 16L16 3l5 5L8 21zM8 11l2 2M12 7l2 2",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",
  solid: "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8",
  space: "M12 4l8 8-8 8-8-8z",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  up: "M6 15l6-6 6 6",
  wall: "M3 9h5v6H3zM16 9h5v6h-5zM8 11h8M8 13h8",
  "wall-end": "M2 11h14M2 13h14M16 7h3v10h-3z",
  warning: "M12 4l10 17H2zM12 10v5M12 18h.01",
};

export const icon = (name) =>
  s(
    "svg",
    { class: ["icon", name === "more" && name], viewBox: "0 0 24 24", "aria-hidden": "true" },
    s("path", { d: ICONS[name] }),
  );

export const button = (label, onclick, { icon: name, ...more } = {}) =>
  h("button", { type: "button", onclick, ...more }, name && icon(name), h("span", {}, label));

export function iconButton(name, label, onclick, more = {}) {
  const attributes = { type: "button", class: "bare", title: label, "aria-label": label, onclick };
  return h("button", { ...attributes, ...more }, icon(name));
}

/** A handler under which a control keeps what was chosen until `change` has been made. */
export const holding =
  (change) =>
  async ({ target }) => {
    target.unsaved = {};
    await change(target.type === "checkbox" ? target.checked : target.value);
    target.unsaved = null;
    render();
  };

/** `options` are pairs of a value and its label. */
export const select = (value, options, onchange, more = {}) =>
  h(
    "select",
    { value, onchange: holding(onchange), ...more },
    options.map(([one, label]) => Object.assign(h("option", {}, label), { value: one })),
  );

export const labelled = (label, control) =>
  h("label", { class: "labelled" }, h("span", {}, label), control);

export function checkbox(label, checked, onchange, more = {}) {
  const attributes = { type: "checkbox", checked, onchange: holding(onchange) };
  return h("label", { class: "check" }, h("input", { ...attributes, ...more }), label);
}

/** `content(close)` is drawn again at each render. */
export function openDialog(attributes, content) {
  const dialog = h("dialog", attributes);
  const close = () => dialog.close();
  const paint = () => patch(dialog, [content(close)].flat().filter(Boolean));
  const stop = onRender(paint);
  dialog.addEventListener("close", () => {
    stop();
    dialog.remove();
    render();
  });
  paint();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A titled form. `submit` returns the words of a refusal, or nothing when it is done. */
export function askFor({ title, action, body, submit, wide = false, danger = false }) {
  let refusal = "";
  const dialog = openDialog({ class: ["sheet", wide && "wide"], "aria-label": title }, (close) => {
    async function onsubmit(event) {
      event.preventDefault();
      refusal = (await submit(Object.fromEntries(new FormData(event.target)))) ?? "";
      refusal ? render() : close();
    }
    return h(
      "form",
      { onsubmit },
      h("h2", {}, title),
      h("div", { class: "body" }, body()),
      h("p", { class: "refusal", role: "alert" }, refusal),
      h(
        "footer",
        {},
        button(say("cancel"), close),
        h("button", { class: danger ? "danger" : "primary" }, action),
      ),
    );
  });
  dialog.querySelector("input[autofocus]")?.select();
}

/** A box whose first text the author replaces; rendering leaves it alone. */
export const textBox = (name, first, more = {}) =>
  Object.assign(h("input", { name, autocomplete: "off", ...more }), { defaultValue: first });

const PAUSE = 600;

/** Handlers for a box that saves when it is left or, if `live`, at each pause in the typing. */
export function saving(file, save, { live = false } = {}) {
  async function commit(box) {
    const typed = box.unsaved;
    clearTimeout(box.timer);
    if (!typed || typed.isSent) return;
    typed.isSent = true;
    const { base, run } = box;
    box.base = undefined;
    const answer = await save(box.value, { base, run });
    if (answer?.refusal === "offline") typed.isSent = false;
    else if (box.unsaved === typed) box.unsaved = null;
    render();
  }
  return {
    oninput({ target: box }) {
      box.unsaved = { file };
      box.run ??= crypto.randomUUID();
      clearTimeout(box.timer);
      if (live) box.timer = setTimeout(() => commit(box), PAUSE);
    },
    onchange: ({ target: box }) => commit(box),
    onblur({ target: box }) {
      commit(box);
      box.run = null;
    },
  };
}
