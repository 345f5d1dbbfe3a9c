// A Gears mission: its levels as rows of Location cards to drag about, and then its stages.

import { button, checkbox, icon, iconButton } from "../controls.js";
import { h, s } from "../dom.js";
import { formOf, helpLine } from "../form.js";
import { choose } from "../menu.js";
import { act, afterRender } from "../store.js";
import { say } from "../words.js";
import { tileLayers, viewBoxOf } from "./tile-picture.js";

let carried = null; // the stroke that a drop will finish

const draw = (tool, at, name = "") => act("draw", { stroke: { tool, at, name } });

/** Handlers for somewhere to drop a card. */
const dropAt = (place) => ({
  ondragover(event) {
    if (!carried) return;
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.classList.add("over");
  },
  ondragleave: (event) => event.currentTarget.classList.remove("over"),
  ondrop(event) {
    event.preventDefault();
    event.stopPropagation();
    draw(carried.tool, [...carried.at, place], carried.name);
    carried = null;
  },
});

const carrying = (stroke) => ({
  draggable: "true",
  ondragstart(event) {
    event.dataTransfer.setData("text/plain", "");
    carried = stroke;
  },
  ondragend: () => (carried = null),
});

function face({ name, plan }) {
  const picture =
    plan &&
    s(
      "svg",
      { class: "tile", viewBox: viewBoxOf(plan).join(" "), "aria-hidden": true },
      tileLayers(plan, { letters: false }),
    );
  return [
    picture || h("span", { class: "undrawn" }, name.slice(0, 4)),
    h(
      "span",
      { class: "name", title: name },
      name.length > 4 || plan ? name : say("levels.printed"),
    ),
  ];
}

function card({ levels, locations }, level, { id, fixed }, place) {
  const location = locations[id] ?? { name: id };
  const { name } = location;
  const count = levels[level].cards.length;
  const before =
    place > 0 ? [level, place - 1] : level > 0 && [level - 1, levels[level - 1].cards.length];
  const after =
    place < count - 1
      ? [level, place + 1]
      : (level < levels.length - 1 || count > 1) && [level + 1, 0];
  const mover = (way, to) =>
    iconButton(
      way,
      say(`levels.${way}`, { name }),
      async () => {
        await draw("move", [[level, place], to]);
        afterRender(() => document.querySelector(`[data-place="${to}"] .${way}:enabled`)?.focus());
      },
      { class: `bare ${way}`, disabled: !to },
    );
  return h(
    "li",
    {
      class: ["location", fixed && "fixed"],
      "data-place": String([level, place]),
      ...carrying({ tool: "move", at: [[level, place]] }),
      ...dropAt([level, place]),
    },
    face(location),
    h(
      "span",
      { class: "tools" },
      mover("left", before),
      iconButton("pin", say("levels.fix", { name }), () => draw("fix", [[level, place]]), {
        "aria-pressed": fixed,
      }),
      iconButton("close", say("form.remove", { label: name }), () =>
        draw("remove", [[level, place]]),
      ),
      mover("right", after),
    ),
  );
}

function adder({ locations }, label, place) {
  async function add({ currentTarget }) {
    const options = Object.entries(locations).map(([id, { name }]) => ({ label: name, code: id }));
    const option = await choose(currentTarget, label, options);
    if (option) draw("add", [place], option.code);
  }
  return button(label, add, { icon: "add", class: "add" });
}

function levelRow(canvas, { cards, locked }, level) {
  const title = say("levels.level", { number: level + 1 });
  const end = [level, cards.length];
  const mover = (way, to) =>
    iconButton(
      way,
      say(`form.${way}`, { label: title }),
      () =>
        draw("move-level", [
          [level, 0],
          [to, 0],
        ]),
      { disabled: !canvas.levels[to] },
    );
  return h(
    "section",
    { class: "card level", "aria-label": title, ...dropAt(end) },
    h(
      "div",
      { class: "head" },
      h("h3", { class: "title" }, title),
      (level > 0 || locked) &&
        checkbox([icon("lock"), say("levels.locked")], locked, () => draw("lock", [end])),
      h(
        "span",
        { class: "tools" },
        mover("up", level - 1),
        mover("down", level + 1),
        iconButton(
          "close",
          say("form.remove", { label: title }),
          () => draw("remove-level", [end]),
          { disabled: canvas.levels.length === 1 },
        ),
      ),
    ),
    h(
      "ul",
      { class: "locations" },
      cards.map((one, place) => card(canvas, level, one, place)),
      h("li", {}, adder(canvas, say("levels.add-location"), end)),
    ),
  );
}

function spareCards({ levels, locations }) {
  const used = new Set(levels.flatMap((level) => level.cards.map((one) => one.id)));
  const spare = Object.entries(locations).filter(([id, { plan }]) => plan && !used.has(id));
  const one = ([id, location]) =>
    h("li", { class: "location", ...carrying({ tool: "add", at: [], name: id }) }, face(location));
  return (
    spare.length > 0 && [
      h("p", { class: "quiet" }, say("levels.spare")),
      h("ul", { class: "locations spare" }, spare.map(one)),
    ]
  );
}

export function pane(subject) {
  const { canvas } = subject;
  const last = [canvas.levels.length, 0];
  return h(
    "div",
    { class: "pane" },
    h(
      "div",
      { class: "scrolls padded arrangement", "data-key": subject.key },
      h(
        "fieldset",
        { disabled: Boolean(subject.lock) },
        h("legend", {}, h("h2", {}, say("levels.title"))),
        h("p", { class: "quiet" }, say("levels.about")),
        canvas.levels.map((one, level) => levelRow(canvas, one, level)),
        h(
          "div",
          { class: "new-level", ...dropAt(last) },
          adder(canvas, say("levels.add-level"), last),
        ),
        spareCards(canvas),
      ),
      h("h2", {}, say("levels.stages")),
      formOf(subject, "stages"),
    ),
    helpLine(),
  );
}
