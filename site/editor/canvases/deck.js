// A Boarding layout: its tools and its regions.

import { askFor, button, labelled, select, textBox } from "../controls.js";
import { h, s } from "../dom.js";
import { asId } from "../fields.js";
import { prose } from "../inputs.js";
import { act, followed, notify, refusalText, render } from "../store.js";
import { number, say, word } from "../words.js";
import { Board, same, sortOf, toolKeys, toolbox } from "./board.js";
import { arrivalPanel, boxPanel, proposedChanges } from "./deck-panels.js";
import { DeckPicture, lookOf } from "./deck-picture.js";

const BASES = [25, 28.5, 32, 40, 50, 60];
const board = new Board();
let hand = { tool: "wall" };
let ruler = { ends: null, sizes: [32, 32] };
let shown = "";

const markerAt = (deck, at) =>
  deck.markers.find((one) => Math.hypot(one.at[0] - at[0], one.at[1] - at[1]) < 0.3);

const toolsOf = (deck) => [
  { id: "wall", on: "edge", drags: true },
  { id: "closed", on: "edge" },
  { id: "open", on: "edge" },
  { id: "wall-end", on: "vertex" },
  { id: "marker", on: "any", carries: (at) => markerAt(deck, at) },
  { id: "erase", on: "any", drags: true },
  { id: "name", on: "edge" },
  { id: "pin", on: "edge", drags: true },
  { id: "ruler", on: "point", carries: () => true, onlyLooks: true },
];

function take(tool, more = {}) {
  hand = { tool, ...more };
  board.gesture = null;
  render();
}

function nameEdge(deck, picture, at) {
  const wallAt = (point) => deck.walls.find((one) => same(one.at, point));
  const wall = wallAt(at);
  if (!wall) return notify(say("refusal.nothing-to-name"));
  const twin = deck.symmetry && !same(picture.image(at), at) && wallAt(picture.image(at));
  askFor({
    title: say(wall.is === "wall" ? "deck.name-wall" : "deck.name-hatchway"),
    action: say("deck.name-it"),
    body: () => [
      labelled(say("name"), textBox("name", wall.name ?? "", { autofocus: true })),
      twin && labelled(say("deck.twin-name"), textBox("twin", twin.name ?? "")),
      h("p", { class: "quiet" }, say("deck.name-about")),
    ],
    async submit({ name, twin = "" }) {
      const answer = await act(
        "draw",
        { stroke: { tool: "name", at: [at], name: asId(name), twin: asId(twin) } },
        { quietly: true },
      );
      return answer.refusal && refusalText(answer);
    },
  });
}

function onStroke(deck, picture, stroke) {
  const [first, last] = [stroke.at[0], stroke.at.at(-1)];
  const marker = markerAt(deck, first);
  if (stroke.tool === "ruler") {
    const nearer =
      ruler.ends?.findIndex((end) => Math.hypot(end[0] - first[0], end[1] - first[1]) < 0.3) ?? -1;
    ruler = { ...ruler, ends: nearer < 0 ? [first, last] : ruler.ends.with(nearer, last) };
    render();
  } else if (stroke.tool === "name") nameEdge(deck, picture, first);
  else if (stroke.tool === "marker") {
    if (!(marker && same(first, last))) board.send({ ...stroke, at: [last], name: marker?.name });
  } else if (stroke.tool === "erase" && marker && stroke.at.length === 1)
    board.send({ ...stroke, name: marker.name });
  else board.send(stroke);
}

function describe(deck, at) {
  const wall = deck.walls.find((one) => same(one.at, at));
  const regions = deck.regions.filter((one) => one.zones.some((zone) => same(zone, at)));
  const marker = markerAt(deck, at);
  const things = [
    wall && say(`tool.${wall.is}`),
    marker && `${say("tool.marker")} ${marker.name}`,
    ...regions.map(regionTitle),
  ];
  return things.filter(Boolean).join(", ") || say(`canvas.${sortOf(at)}`);
}

const regionTitle = ({ name, side, title }) =>
  title ||
  (side
    ? say(`deck.entry.${side}`)
    : say("deck.region", { name: name.length > 1 ? name : name.toUpperCase() }));

function brushesOf(deck) {
  const isNew = hand.tool === "paint" && !deck.regions.some((one) => one.name === hand.name);
  return [...deck.regions, ...(isNew ? [{ name: hand.name, twin: hand.twin, zones: [] }] : [])];
}

function regionList(subject, brushes) {
  const deck = subject.canvas;
  const brush = (region) => {
    const [ink, tint] = lookOf(region);
    const isInHand = hand.tool === "paint" && hand.name === region.name;
    const swatch = h(
      "span",
      { class: "swatch", style: `background:${tint};color:${ink}`, "aria-hidden": true },
      region.name.slice(0, 2),
    );
    const onclick = () => take("paint", { name: region.name, twin: region.twin });
    return h(
      "div",
      { "data-key": region.name },
      h(
        "button",
        { type: "button", "aria-pressed": isInHand, onclick },
        swatch,
        h("span", {}, regionTitle(region)),
      ),
      isInHand && region.zones.length > 0 && titleBoxes(subject, "regions", region),
    );
  };
  const [name, twin] = deck.free_letters;
  return h(
    "fieldset",
    { class: "toolbox", disabled: isLocked(subject), "data-key": "regions" },
    h("legend", {}, say("deck.regions")),
    brushes.map(brush),
    name &&
      button(say("deck.new-region"), () => take("paint", { name }), { icon: "add", class: "add" }),
    twin &&
      deck.symmetry &&
      button(say("deck.new-pair"), () => take("paint", { name, twin }), {
        icon: "add",
        class: "add",
      }),
  );
}

function titleBoxes(subject, key, { name, versions }) {
  const node = { path: [key, name, "name"], versions };
  return h(
    "div",
    { class: "versions titles" },
    h("small", {}, say("deck.printed-name")),
    prose(node, `${say("deck.printed-name")} ${name}`, subject.drawn),
  );
}

function markerList(subject) {
  const one = (marker) =>
    h(
      "div",
      { class: "marker-name", "data-key": marker.name },
      h("span", { class: "swatch round" }, marker.name.slice(0, 3)),
      titleBoxes(subject, "markers", marker),
    );
  return h(
    "fieldset",
    { class: "toolbox", disabled: isLocked(subject) },
    h("legend", {}, word("markers")),
    subject.canvas.markers.map(one),
  );
}

function rulerReading(answer) {
  const base = (index) =>
    labelled(
      say("deck.base", { name: "AB"[index] }),
      select(
        String(ruler.sizes[index]),
        BASES.map((size) => [String(size), `${number(size)} mm`]),
        (size) => {
          ruler = { ...ruler, sizes: ruler.sizes.with(index, Number(size)) };
          render();
        },
      ),
    );
  const inches = (value) => (value === null ? say("deck.no-way") : `${number(value)}″`);
  const line = (term, value) => [h("dt", {}, term), h("dd", {}, value)];
  return h(
    "fieldset",
    { class: "toolbox" },
    h("legend", {}, say("tool.ruler")),
    h(
      "div",
      { role: "status" },
      answer?.sight &&
        h(
          "dl",
          { class: "reading" },
          line(say("deck.round-walls"), inches(answer.inches)),
          line(say("deck.straight"), inches(answer.straight)),
          line(say("deck.sight"), say(`deck.sight.${answer.sight}`)),
        ),
      answer?.engaged && h("p", {}, say("deck.engaged")),
      answer?.obstructed && h("p", { class: "refusal" }, say("deck.obstructed")),
    ),
    base(0),
    base(1),
  );
}

function tableOptions(subject) {
  const { symmetry, across, down } = subject.canvas;
  const rearrange = (by, sizes) => board.send({ tool: "table", at: [], name: by, sizes });
  const tables = [...new Set(["1×1", "1×2", "2×1", "2×2", `${across}×${down}`])];
  const by = symmetry?.by ?? "";
  const onBoards = (size) => rearrange(size === "1×1" ? "" : by, size.split("×").map(Number));
  const deal = () =>
    board.send({ tool: "random", at: [], name: String(Math.floor(Math.random() * 1e6)) });
  return h(
    "fieldset",
    { class: "toolbox", disabled: isLocked(subject) },
    h("legend", {}, say("deck.table")),
    labelled(
      say("deck.symmetry"),
      select(
        by,
        ["", "mirror", "half-turn"].map((one) => [one, say(`deck.symmetry.${one || "none"}`)]),
        (one) => rearrange(one, [across, down]),
      ),
    ),
    labelled(
      say("deck.boards"),
      select(
        `${across}×${down}`,
        tables.map((one) => [one, one.replace("×", " × ")]),
        onBoards,
      ),
    ),
    button(say("deck.random"), deal, { icon: "dice", title: say("deck.random-about") }),
  );
}

const isLocked = (subject) => Boolean(subject.drawn.lock) || !subject.canvas.is_drawn;

export function pane(subject) {
  const deck = subject.canvas;
  if (shown !== subject.drawn.key)
    [shown, hand, ruler.ends] = [subject.drawn.key, { tool: "wall" }, null];
  if (isLocked(subject)) hand = { tool: "ruler" };
  const picture = new DeckPicture(deck);
  const tools = toolsOf(deck);
  const brushes = brushesOf(deck);
  const paint = {
    id: "paint",
    on: "square",
    drags: true,
    stroke: { name: hand.name, twin: hand.twin },
  };
  const tool = tools.find((one) => one.id === hand.tool) ?? paint;
  const rubbers = {
    paint: { ...paint, id: "unpaint" },
    ruler: tool,
    marker: { id: "erase", on: "any" },
  };
  const setting = {
    ...picture,
    tool,
    eraser: rubbers[tool.id] ?? tools.find((one) => one.id === "erase"),
    spots: deck.spots,
    file: subject.drawn.file,
    describe: (at) => describe(deck, at),
    onstroke: (stroke) => onStroke(deck, picture, stroke),
  };
  const isMeasuring = tool.id === "ruler";
  const measured =
    isMeasuring &&
    ruler.ends &&
    followed("answer", { stroke: { tool: "ruler", at: ruler.ends, sizes: ruler.sizes } }, 0);
  const dragged = board.ghosts.find((one) => one.tool === "ruler");
  const convert = () =>
    board.send({ tool: "table", at: [], name: deck.symmetry?.by, sizes: [deck.across, deck.down] });
  return h(
    "div",
    { class: "pane", onkeydown: toolKeys(tools, take) },
    !deck.is_drawn &&
      !subject.drawn.lock &&
      h(
        "p",
        { class: "banner" },
        h("span", {}, say("deck.listed")),
        button(say("deck.convert"), convert),
      ),
    h(
      "div",
      { class: "studio" },
      h(
        "div",
        { class: "side" },
        toolbox(tools, tool.id, take, isLocked(subject)),
        tableOptions(subject),
      ),
      board.view(
        setting,
        picture.floor(),
        picture.regions(hand.name),
        s(
          "g",
          { class: "ghost" },
          board.ghosts
            .filter((one) => one.tool === "paint")
            .map((one) => picture.ghost(one, brushes)),
        ),
        picture.terrain(),
        deck.markers.map((one) => picture.marker(one)),
        s(
          "g",
          { class: "ghost" },
          board.ghosts
            .filter((one) => one.tool !== "paint")
            .map((one) => picture.ghost(one, brushes)),
        ),
        picture.changes(proposedChanges(subject)),
        measured && picture.ruler(ruler.ends, ruler.sizes, !measured.stale && measured.answer),
        dragged && s("g", { class: "ghost" }, picture.ruler(dragged.at, ruler.sizes)),
      ),
      h(
        "div",
        { class: "side" },
        isMeasuring && rulerReading(measured?.answer),
        regionList(subject, brushes),
        tool.id === "marker" && markerList(subject),
      ),
    ),
    h("p", { class: "hint" }, say(`hint.${tool.id}`)),
  );
}

export const panels = (subject) => [boxPanel(subject, board), arrivalPanel(subject)];
export const point = (subject, problem) =>
  board.point(subject.canvas.spots, subject.drawn.file, problem);
