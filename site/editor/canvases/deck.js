// A Boarding layout: its tools, its regions, and what is known of it.

import { askFor, button, icon, labelled, select, textBox } from "../controls.js";
import { h, s } from "../dom.js";
import { asId, prose } from "../form.js";
import { act, ask, followed, notify, refusalText, render, store } from "../store.js";
import { number, say, word } from "../words.js";
import { Board, same, sortOf, toolKeys, toolbox } from "./board.js";
import { DeckPicture, lookOf } from "./deck-picture.js";

const BASES = [25, 28.5, 32, 40, 50, 60];
const MOVES = [4, 5, 6, 7, 8, 10, 12];
const board = new Board();
let hand = { tool: "wall" };
let ruler = { ends: null, sizes: [32, 32] };
let move = 6;
let fit = null;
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
  if (fit && (fit.edition !== store.state.edition || fit.key !== subject.key)) fit = null;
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
        fit?.changes && picture.changes(fit.changes),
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

/** A piece in outline: its length, its hatchways, and whether it brings half pillars. */
function glyph({ hatchways, pillared, code }) {
  if (!hatchways) {
    const size = code === "wall-end" ? { width: 4, height: 12 } : { width: 6, height: 12 };
    return s(
      "svg",
      { viewBox: "0 0 36 14", "aria-hidden": true },
      s("rect", { x: 15, y: 1, ...size, rx: 1 }),
    );
  }
  const zone = Math.min(15, 30 / hatchways.length);
  const start = 18 - (zone * hatchways.length) / 2;
  return s(
    "svg",
    { viewBox: "0 0 36 14", "aria-hidden": true },
    s("rect", { x: start, y: 5, width: zone * hatchways.length, height: 4 }),
    hatchways.map(
      (has, index) =>
        has &&
        s("rect", {
          class: "door",
          x: start + zone * (index + 0.25),
          y: 3.5,
          width: zone / 2,
          height: 7,
        }),
    ),
    pillared && [start - 2, 34 - start].map((x) => s("rect", { x, y: 2, width: 4, height: 10 })),
  );
}

async function proposeFit(subject) {
  const proposal = (fit = { edition: store.state.edition, key: subject.key });
  render();
  Object.assign(proposal, await ask("answer", { stroke: { tool: "fit" } }));
  render();
}

function fitProposal() {
  const dismiss = () => ((fit = null), render());
  if (fit.refusal || fit.fits === false) {
    return h(
      "div",
      { class: "proposal" },
      h("p", {}, fit.refusal ? refusalText(fit) : say("fit.none")),
      button(say("close"), dismiss),
    );
  }
  if (!fit.changes) return h("p", { class: "quiet" }, say("fit.looking"));
  const own = fit.changes.filter((one) => !one.is_twin);
  const item = ({ at, was, becomes, opens_a_room: opens }) =>
    h(
      "li",
      {},
      h("code", {}, at.join(", ")),
      " ",
      say(`fit.${was}`),
      " → ",
      say(`fit.${becomes}`),
      opens && ` (${say("fit.opens")})`,
    );
  const apply = () => board.send({ tool: "fit", at: fit.changes.map((one) => one.at) });
  return h(
    "div",
    { class: "proposal" },
    h(
      "p",
      {},
      say(own.length < fit.changes.length ? "fit.each-half" : "fit.changes", { count: own.length }),
    ),
    h("ul", { tabindex: 0 }, own.map(item)),
    button(say("fit.apply"), apply, { class: "primary" }),
    " ",
    button(say("cancel"), dismiss),
  );
}

function boxPanel(subject) {
  const { box } = subject.canvas;
  const isShort = box.some((part) => part.left < 0);
  const part = (one) =>
    h(
      "li",
      { class: [one.left < 0 && "short", one.left === 0 && "spent"], title: say("box.part", one) },
      glyph(one),
      h("span", {}, one.hatchways ? one.code : say(`box.${one.code}`)),
      h("strong", {}, String(one.left).replace("-", "−")),
    );
  const canFit = isShort && !isLocked(subject) && !fit;
  return h(
    "section",
    { class: "panel box", "aria-labelledby": "box-title" },
    h(
      "h2",
      { id: "box-title" },
      say("box"),
      canFit && button(say("fit"), () => proposeFit(subject), { class: "primary" }),
      !isShort && box.length > 0 && h("span", { class: "fine" }, icon("check"), say("box.fits")),
    ),
    box.length ? h("ul", {}, box.map(part)) : h("p", { class: "quiet" }, say("box.unknown")),
    h("div", { role: "status" }, fit && fitProposal()),
  );
}

function arrivalPanel(subject) {
  const { answer, stale } = followed("answer", { stroke: { tool: "arrivals", sizes: [move] } });
  const markers = answer?.markers ?? [];
  const cell = (route) =>
    h("td", { title: route && `${number(route.inches)}″` }, route?.round ?? "–");
  const row = (side) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", class: side }, word(side)),
      markers.map((one) => cell(one[side])),
    );
  const moves = select(
    String(move),
    MOVES.map((one) => [String(one), say("arrival.move", { inches: one })]),
    (value) => ((move = Number(value)), render()),
    { "aria-label": say("arrival.move-label") },
  );
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, say("tool.marker")),
    markers.map((one) => h("th", { scope: "col" }, one.name)),
  );
  const why = !subject.canvas.has_mission
    ? "arrival.no-mission"
    : answer?.refusal
      ? "arrival.blocked"
      : answer
        ? "arrival.no-markers"
        : "arrival.working";
  return h(
    "section",
    { class: ["panel arrivals", stale && "stale"], "aria-labelledby": "arrival-title" },
    h("h2", { id: "arrival-title" }, say("arrival"), moves),
    markers.length
      ? h("table", {}, h("thead", {}, head), h("tbody", {}, row("attacker"), row("defender")))
      : h("p", { class: "quiet" }, say(why)),
  );
}

export const panels = (subject) => [boxPanel(subject), arrivalPanel(subject)];
export const point = (subject, problem) =>
  board.point(subject.canvas.spots, subject.drawn.file, problem);
