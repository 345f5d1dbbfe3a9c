// Making a pack; making, copying, renaming and deleting documents; and settling a clash.

import { askFor, button, checkbox, labelled, openDialog, textBox } from "./controls.js";
import { h, withCode } from "./dom.js";
import { asId } from "./fields.js";
import { act, ask, look, refusalText, render, store } from "./store.js";
import { LANGUAGES, helpFor, kindName, knows, language, say } from "./words.js";

async function attempt(name, body) {
  const answer = await act(name, body, { quietly: true });
  return answer.refusal ? refusalText(answer) : undefined;
}

const nameBox = (first, more = {}) =>
  labelled(
    say("name"),
    textBox("name", first, { required: true, autofocus: true, maxlength: 100, ...more }),
  );

/** With a `kind`, only its name is asked for. */
export function newDocument(kind) {
  let kinds = [];
  let chosen = kind;
  // The first answer loads every kind, so the name can be typed meanwhile.
  const arrived = (kind ? Promise.resolve({}) : ask("kinds")).then((answer) => {
    kinds = answer.kinds ?? [];
    chosen ??= kinds[0]?.kind;
    render();
  });
  const radio = ({ kind: one, about }) =>
    h(
      "label",
      { class: "kind", title: helpFor(about).text },
      h("input", {
        type: "radio",
        name: "kind",
        checked: one === chosen,
        onchange: () => {
          chosen = one;
          render();
        },
      }),
      kindName(one),
    );
  const ofGame = ([game, some]) =>
    h("fieldset", { class: "kinds" }, h("legend", {}, say(`game.${game}`)), some.map(radio));
  function about() {
    const { text, lang } = helpFor(kinds.find((one) => one.kind === chosen)?.about);
    const isOurs = knows(`about.${chosen}`);
    return h(
      "p",
      { class: "quiet about", lang: !isOurs && lang },
      isOurs ? say(`about.${chosen}`) : withCode(text),
    );
  }
  askFor({
    title: kind ? say("new.of-kind", { kind: kindName(kind) }) : say("new.title"),
    action: say("new.make"),
    wide: !kind,
    body: () => [
      nameBox(""),
      [...Map.groupBy(kinds, (one) => one.kind.split("/")[0])].map(ofGame),
      chosen ? about() : h("p", { class: "quiet" }, say("status.saving")),
    ],
    async submit({ name }) {
      await arrived;
      store.tab = "";
      return attempt("new", { kind: chosen, name });
    },
  });
}

export const duplicateDocument = ({ key, title }) =>
  askFor({
    title: say("duplicate.title", { title }),
    action: say("duplicate"),
    body: () => nameBox(say("duplicate.name", { title })),
    submit: ({ name }) => attempt("reshape", { how: "duplicate", document: key, name }),
  });

function usersLines(key, { users = [], outsiders = [] }) {
  const naming = (phrase, titles) => say(phrase, { count: titles.length, users: titles.join(", ") });
  return [
    h("p", { class: "quiet" }, users.length ? naming(key, users) : say("unused")),
    outsiders.length > 0 && h("p", { class: "refusal" }, naming("outsiders", outsiders)),
  ];
}

export async function renameDocument({ key, id, title }) {
  const users = await ask("users");
  let suggested = asId(title);
  /** The id follows the name, unless it is one of the author's own. */
  function oninput({ target }) {
    const box = target.form.elements.newId;
    if (box.value === suggested) box.value = asId(target.value);
    suggested = asId(target.value);
  }
  askFor({
    title: say("rename.title", { title }),
    action: say("rename"),
    body: () => [
      nameBox(title, { oninput }),
      labelled(say("rename.id"), textBox("newId", id, { required: true })),
      usersLines("rename.users", users),
    ],
    submit: ({ name, newId }) =>
      attempt("reshape", {
        how: "rename",
        document: key,
        name: asId(newId) || newId,
        title: name === title ? "" : name,
      }),
  });
}

export async function deleteDocument({ key, title }) {
  const users = await ask("users");
  askFor({
    title: say("delete.title", { title }),
    action: say("delete"),
    danger: true,
    body: () => [usersLines("delete.users", users), h("p", { class: "quiet" }, say("delete.undo"))],
    submit: () => attempt("reshape", { how: "delete", document: key }),
  });
}

/** Both texts, with the lines marked that only one of them has. */
export function settleClash({ file, mine, theirs, version, copies }) {
  function side(title, text, other) {
    const others = new Set(other.split("\n"));
    const lines = text
      .split("\n")
      .map((line) => h(others.has(line) ? "span" : "mark", {}, `${line}\n`));
    return h("div", {}, h("h3", {}, title), h("pre", { tabindex: 0 }, lines));
  }
  const dialog = openDialog(
    { class: "sheet wide clash", "aria-label": say("clash.title") },
    (close) => [
      h("h2", {}, say("clash.title")),
      h("p", {}, say("clash.about", { file })),
      h(
        "div",
        { class: "sides" },
        side(say("clash.mine"), mine, theirs),
        side(say("clash.theirs"), theirs, mine),
      ),
      h("p", { class: "quiet" }, say("clash.copies", { folder: copies })),
      h(
        "footer",
        {},
        button(say("clash.use-mine"), () => {
          close();
          act("save-text", { file, version, text: mine });
        }),
        button(say("clash.keep-theirs"), close, { class: "primary", autofocus: true }),
      ),
    ],
  );
  for (const text of dialog.querySelectorAll("pre")) {
    text.scrollTop = (text.querySelector("mark")?.offsetTop ?? 0) - 60;
  }
}

const wanted = { games: null, languages: null };

export function welcome({ name, folder, playable }) {
  wanted.games ??= new Set(playable);
  wanted.languages ??= new Set([language]);
  const tick = (set, value, label) =>
    checkbox(label, set.has(value), (isOn) => {
      isOn ? set.add(value) : set.delete(value);
      render();
    });
  async function onsubmit(event) {
    event.preventDefault();
    const body = {
      name: event.target.elements.name.value,
      games: [...wanted.games],
      languages: [...wanted.languages],
    };
    await act("new-pack", body);
  }
  return h(
    "form",
    { class: "welcome", onsubmit },
    h("h1", {}, say("welcome.title")),
    h("p", {}, say("welcome.about")),
    labelled(
      say("welcome.name"),
      textBox("name", name, { required: true, autofocus: true, maxlength: 100 }),
    ),
    h(
      "fieldset",
      {},
      h("legend", {}, say("welcome.games")),
      playable.map((game) => tick(wanted.games, game, say(`game.${game}`))),
    ),
    h(
      "fieldset",
      {},
      h("legend", {}, say("welcome.languages")),
      Object.entries(LANGUAGES).map(([code, label]) => tick(wanted.languages, code, label)),
    ),
    h(
      "button",
      { class: "primary", disabled: !wanted.games.size || !wanted.languages.size },
      say("welcome.make"),
    ),
    h("p", { class: "quiet" }, say("welcome.where", { folder })),
  );
}

export function firstSteps({ starts }) {
  const start = (kind) =>
    h(
      "button",
      {
        type: "button",
        class: "start",
        "data-game": kind.split("/")[0],
        onclick: () => newDocument(kind),
      },
      h("small", {}, say(`game.${kind.split("/")[0]}`)),
      h("strong", {}, kindName(kind)),
      h("span", {}, knows(`about.${kind}`) && say(`about.${kind}`)),
    );
  return h(
    "div",
    { class: "welcome broad" },
    h("h1", {}, say("first.title")),
    h("div", { class: "starts" }, starts.map(start)),
    h(
      "p",
      {},
      button(say("first.other"), () => newDocument(), { icon: "add" }),
      " ",
      button(say("settings"), () => look({ document: "pack" }), { icon: "settings" }),
    ),
  );
}
