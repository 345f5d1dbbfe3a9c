// What every field of a form can do: be found, be changed, and open a menu.

import { choose } from "./menu.js";
import { afterRender, ask, edit, followed, look, notify, refusalText, store } from "./store.js";

export const TYPED = ["text", "id", "ref", "name"];

export const idOf = (path) => `field-${encodeURIComponent(path.join("."))}`;

/** What the server calls a term, a timing or a reference, once it has said. */
export const captionOf = (node) =>
  followed("captions", {}, 0).answer?.captions?.[node.path.join(".")];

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

export async function change(what, focus) {
  await edit(what);
  if (focus) focusField(focus);
}

async function optionsFor(node, purpose) {
  await look(); // whatever was just typed is saved first
  const answer = await ask("menu", { path: node.path, purpose });
  if (answer.refusal) notify(refusalText(answer));
  return answer.options ?? [];
}

/** Where there is nothing to choose, as for one more rule, it is added with no menu. */
export async function openMenu(event, node, purpose, title, typed) {
  const options = optionsFor(node, purpose);
  const isObvious = purpose === "add" && node.adds_at_once;
  const option = isObvious
    ? (await options)[0]
    : await choose(event.currentTarget, title, options, typed);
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

/** As the compiler makes an id from a name. */
export const asId = (typed) =>
  typed
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^a-z0-9_]+/g, "-")
    .replace(/^-|-$/g, "");
