// A searchable menu beside a button. Its options are those of `editor/forms/menus.py`.

import { openDialog } from "./controls.js";
import { h, withCode } from "./dom.js";
import { render } from "./store.js";
import { helpFor, knows, say, word } from "./words.js";

const WIDTH = 440;
const HEIGHT = 400;
const plainly = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[-_]/g, " ").toLowerCase();

function labelOf(option) {
  if ("unfit" in option && "value" in option && knows(`term.${option.word}`)) {
    return say(`term.${option.word}`);
  }
  return option.label || word(option.word ?? "");
}

function matches(option, search) {
  const also = (option.also ?? []).flatMap((typed) => [typed, word(typed)]);
  const text = plainly(
    [labelOf(option), option.code, helpFor(option.help).text, ...also].join(" "),
  );
  return plainly(search)
    .split(/\s+/)
    .every((part) => text.includes(part));
}

function note(option) {
  const { text, lang } = helpFor(option.unfit || option.help);
  return text && h("small", { lang }, withCode(text));
}

function placeBeside(anchor) {
  const box = anchor.getBoundingClientRect();
  const left = Math.max(8, Math.min(box.left, innerWidth - WIDTH - 8));
  const [below, above] = [innerHeight - box.bottom - 12, box.top - 12];
  const side =
    below >= Math.min(HEIGHT, above)
      ? `top:${box.bottom + 4}px`
      : `bottom:${innerHeight - box.top + 4}px`;
  return `left:${left}px;${side};max-height:${Math.min(HEIGHT, Math.max(below, above))}px;width:${WIDTH}px`;
}

/**
 * Gives the option chosen, if any. `typed(text)` makes one of whatever is typed. The search can be
 * typed while `coming`, the options, are still on their way.
 */
export function choose(anchor, title, coming, typed) {
  let options = null;
  const arrived = Promise.resolve(coming).then((all) => {
    options = all;
    render();
  });
  let search = "";
  let active = 0;
  let showsUnfit = false;
  let chosen;

  function listed() {
    if (!options) return [];
    const found = options.filter((option) => matches(option, search));
    const byLabel = (option) => Number(!plainly(labelOf(option)).includes(plainly(search)));
    const fit = found.filter((option) => !option.unfit).sort((a, b) => byLabel(a) - byLabel(b));
    const unfit = found.filter((option) => option.unfit);
    const text = search.trim();
    const isNew = typed && text && !options.some((option) => option.value === text);
    const own = isNew ? [{ ...typed(text), label: say("menu.use", { text }) }] : [];
    const more = { label: say("menu.unfit", { count: unfit.length }), isMore: true };
    return [...fit, ...own, ...(showsUnfit || !unfit.length ? unfit : [more])];
  }

  const dialog = openDialog(
    { class: "menu", "aria-label": title, style: placeBeside(anchor) },
    (close) => {
      const shown = listed();
      function pick(option) {
        if (option.isMore) {
          showsUnfit = true;
          render();
          return;
        }
        chosen = option;
        close();
      }
      function onkeydown(event) {
        const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[event.key];
        if (event.key === "Enter") arrived.then(() => listed()[active] && pick(listed()[active]));
        else if (step) active = Math.max(0, Math.min(active + step, shown.length - 1));
        else return;
        event.preventDefault();
        render();
        document.getElementById(`option-${active}`)?.scrollIntoView({ block: "nearest" });
      }
      const row = (option, index) =>
        h(
          "li",
          {
            id: `option-${index}`,
            role: "option",
            class: [option.unfit && "unfit", option.isMore && "more"],
            "aria-selected": index === active,
            onclick: () => pick(option),
          },
          h("span", { class: "label" }, labelOf(option)),
          option.code && option.code !== labelOf(option) && h("code", {}, option.code),
          note(option),
        );
      return [
        h("input", {
          role: "combobox",
          "aria-label": title,
          "aria-expanded": true,
          "aria-controls": "options",
          "aria-activedescendant": shown[active] && `option-${active}`,
          placeholder: say(typed ? "menu.search-or-type" : "menu.search"),
          autocomplete: "off",
          autofocus: true,
          oninput: (event) => {
            // One that opens upwards would otherwise shrink away from under the typing.
            if (dialog.style.bottom) dialog.style.minHeight = `${dialog.offsetHeight}px`;
            [search, active] = [event.target.value, 0];
            render();
          },
          onkeydown,
        }),
        h(
          "ul",
          { id: "options", role: "listbox", "aria-label": title, hidden: !shown.length },
          shown.map(row),
        ),
        !shown.length &&
          h(
            "p",
            { class: "quiet" },
            say(!options ? "status.saving" : typed && !search ? "menu.type" : "menu.nothing"),
          ),
      ];
    },
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(chosen)));
}
