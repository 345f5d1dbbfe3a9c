// A Gears tile: its tools, its areas, and what follows from the drawing.

import { button, labelled, select } from "../controls.js";
import { h, s } from "../dom.js";
import { followed, render } from "../store.js";
import { say } from "../words.js";
import { Board, same, sortOf, toolKeys, toolbox } from "./board.js";
import {
  UNIT,
  edge,
  floorOf,
  square,
  tileLayers,
  toView,
  token,
  viewBoxOf,
} from "./tile-picture.js";

const ERASER = { id: "erase", on: "any", drags: true };
const TOOLS = [
  { id: "wall", on: "edge", drags: true },
  { id: "cover", on: "edge", drags: true },
  { id: "space", on: "square" },
  { id: "elevation", on: "edge", drags: true },
  { id: "arrow", on: "edge" },
  { id: "hole", on: "square" },
  { id: "equipment", on: "square" },
  { id: "solid", on: "square", drags: true },
  { id: "entrance", on: "edge", drags: true },
  { id: "exit", on: "edge", drags: true },
  ERASER,
];
const board = new Board();
let hand = { tool: "area", name: "a" };

function take(tool, name) {
  hand = { tool, name };
  render();
}

function ghost({ tool, at, name }, plan) {
  if (tool === "area" || tool === "solid") return at.map((one) => square(one, name));
  if (tool === "erase")
    return at.map((one) =>
      s("path", { class: "cross", d: `M${toView(one)}m-16-16l32 32m0-32l-32 32` }),
    );
  if (["space", "hole", "equipment"].includes(tool)) return token(at[0], tool);
  return at.map((one) => edge({ at: one, is: tool === "arrow" ? "elevation" : tool }, plan));
}

function describe(plan, at) {
  const [floor, border] = [plan.squares, plan.edges].map((things) =>
    things.find((one) => same(one.at, at)),
  );
  const marks = [...(floor?.tokens ?? []), border?.is]
    .filter(Boolean)
    .map((one) => say(`tool.${one}`));
  return (
    [floor && areaName(floor.area), ...marks].filter(Boolean).join(", ") ||
    say(`canvas.${sortOf(at)}`)
  );
}

const areaName = (letter) => say("tile.area", { name: letter.toUpperCase() });

function areaList(subject) {
  const { plan, largest } = subject.canvas;
  const drawn = plan.squares.map((one) => one.area);
  const letters = [...new Set([...drawn, ...(hand.tool === "area" ? [hand.name] : [])])].sort();
  const free = [..."abcdefghijklmnopqrstuvwxyz"].find((letter) => !drawn.includes(letter));
  const brush = (letter) =>
    h(
      "button",
      {
        type: "button",
        "data-key": letter,
        "aria-pressed": hand.name === letter,
        onclick: () => take("area", letter),
      },
      h(
        "span",
        { class: "swatch", style: `background:${floorOf(letter)}`, "aria-hidden": true },
        letter,
      ),
      h("span", {}, areaName(letter)),
    );
  const sizes = Array.from({ length: largest }, (_, index) => [String(index + 1), index + 1]);
  const side = (key, axis) =>
    labelled(
      say(`tile.${key}`),
      select(String(plan[key]), sizes, (value) =>
        board.send({
          tool: "size",
          at: [],
          sizes: [plan.across, plan.down].with(axis, Number(value)),
        }),
      ),
    );
  const disabled = Boolean(subject.drawn.lock);
  return [
    h(
      "fieldset",
      { class: "toolbox", disabled },
      h("legend", {}, say("tile.areas")),
      letters.map(brush),
      free && button(say("tile.new-area"), () => take("area", free), { icon: "add", class: "add" }),
    ),
    h(
      "fieldset",
      { class: "toolbox", disabled },
      h("legend", {}, say("tile.size")),
      side("across", 0),
      side("down", 1),
    ),
  ];
}

export function pane(subject) {
  const { plan, spots } = subject.canvas;
  const isLocked = Boolean(subject.drawn.lock);
  if (!plan) {
    const start = () => board.send({ tool: "start", at: [] });
    return h(
      "div",
      { class: "padded" },
      h("p", {}, say("tile.undrawn")),
      button(say("tile.start"), start, { class: "primary", disabled: isLocked }),
    );
  }
  const tool = TOOLS.find((one) => one.id === hand.tool) ?? {
    id: "area",
    on: "square",
    drags: true,
    stroke: { name: hand.name },
  };
  const setting = {
    viewBox: viewBoxOf(plan),
    last: [plan.across, plan.down],
    unit: UNIT,
    toView,
    toGrid: (point) => point.map((value) => value / UNIT),
    tool,
    eraser: ERASER,
    spots,
    file: subject.drawn.file,
    describe: (at) => describe(plan, at),
    onstroke: (stroke) => board.send(stroke),
  };
  const [floor, marks] = tileLayers(plan);
  const ghosts = (isFloor) =>
    s(
      "g",
      { class: "ghost" },
      board.ghosts
        .filter((one) => (one.tool === "area") === isFloor)
        .map((one) => ghost(one, plan)),
    );
  return h(
    "div",
    { class: "pane", onkeydown: toolKeys(TOOLS, take) },
    h(
      "div",
      { class: "studio tile" },
      h("div", { class: "side" }, toolbox(TOOLS, tool.id, take, isLocked)),
      board.view(setting, floor, ghosts(true), marks, ghosts(false)),
      h("div", { class: "side" }, areaList(subject)),
    ),
    h(
      "p",
      { class: "hint" },
      say(tool.id === "wall" || tool.id === "erase" ? `hint.tile-${tool.id}` : `hint.${tool.id}`),
    ),
  );
}

export function panels(subject) {
  if (!subject.canvas.plan) return [];
  const { answer, stale } = followed("answer", { stroke: { tool: "areas" } });
  const letters = (some) => h("td", {}, some.join(" ").toUpperCase() || "–");
  const row = ([letter, { moves, sees }]) =>
    h("tr", {}, h("th", { scope: "row" }, letter.toUpperCase()), letters(moves), letters(sees));
  const head = h(
    "tr",
    {},
    ["area-column", "moves", "sees"].map((key) => h("th", { scope: "col" }, say(`tile.${key}`))),
  );
  return h(
    "section",
    { class: ["panel follows", stale && "stale"], "aria-labelledby": "follows-title" },
    h("h2", { id: "follows-title" }, say("tile.follows")),
    answer?.areas
      ? h("table", {}, h("thead", {}, head), h("tbody", {}, Object.entries(answer.areas).map(row)))
      : h("p", { class: "quiet" }, say(answer ? "arrival.blocked" : "arrival.working")),
  );
}

export const point = (subject, problem) =>
  board.point(subject.canvas.spots, subject.drawn.file, problem);
